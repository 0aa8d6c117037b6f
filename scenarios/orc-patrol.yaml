name: An orc patrol
description: A first-level party, its one spell spent, runs into orcs on level ground.
rules: [extra]
field: {distance: 40}
party:
  # Hit points and Dexterity are rolled for each fight, because none are given.
  - {class: fighter, count: 2, armor: chain, shield: true, weapons: [sword]}
  - {class: cleric, armor: chain, shield: true, weapons: [mace]}
  - {class: thief, rank: 2, armor: leather, weapons: [short bow, short sword]}  # the first is in hand
  - {class: magic-user, rank: 2, weapons: [dagger]}
monsters:
  - {monster: orc, count: 6}
