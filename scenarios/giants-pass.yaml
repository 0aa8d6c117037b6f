name: The giants' pass
description: A ninth-level party takes on hill giants and their ogres among the boulders.
rules: [extra]
field: {distance: 40, ground: rough}
party:
  # Magic armor is typed as a final `ac`.
  - {name: Lord, class: fighter, level: 9, armor: plate, shield: true, ac: -1, weapons: [sword +2]}
  - {class: cleric, level: 8, armor: plate, shield: true, weapons: [mace +1], spells: [bless, cure light wounds x2]}
  - {class: thief, level: 9, armor: leather, weapons: [sword +1]}
  - {class: magic-user, level: 7, rank: 2, weapons: [dagger], spells: [fire ball, magic missile x2]}
monsters:
  - {monster: hill giant, count: 4, morale: 5}
  - {monster: ogre, count: 4}
