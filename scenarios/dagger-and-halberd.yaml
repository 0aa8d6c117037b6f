name: Dagger against halberd
description: A knife fighter strikes three times a round, once she is past the halberd's point.
rules: [extra]
field: {distance: 20}
party:
  - {name: Knife fighter, class: thief, level: 4, dex: 16, armor: leather, weapons: [dagger]}
monsters:
  # Characters can stand on either side.
  - {name: Halberdier, class: fighter, level: 2, armor: chain, weapons: [halberd]}
