name: Hobgoblins in a corridor
description: A third-level party fights two abreast, and the hurt make way for the fresh.
rules: [extra]
field: {layout: corridor, width: 10, distance: 40}
party:
  # The order of the list is the marching order.
  - {class: fighter, level: 3, armor: plate, shield: true, weapons: [sword]}
  - {class: dwarf, level: 3, armor: chain, weapons: [battle axe, hand axe]}
  - {class: cleric, level: 3, armor: chain, shield: true, weapons: [mace], spells: [cure light wounds]}
  - {class: thief, level: 3, armor: leather, weapons: [sling, sword]}
monsters:
  - {monster: hobgoblin, count: 9, morale: 4}  # low is brave
  - {monster: bugbear, count: 2}
