name: Holding the door
description: A second-level party stands behind a doorway, and lizard men come through one by one.
rules: [extra]
field: {layout: doorway, distance: 20}  # behind a doorway, a party holds its place
party:
  - {class: elf, level: 2, armor: chain, weapons: [sword], spells: [magic missile]}
  - {class: fighter, level: 2, armor: chain, shield: true, weapons: [sword]}
  - {class: cleric, level: 2, armor: chain, shield: true, weapons: [mace], spells: [cure light wounds]}
  - {name: Porter, class: normal man, hireling: true, rank: 2, weapons: [long spear]}
monsters:
  - {monster: lizard man, count: 5, morale: 5}
