name: A raid on the camp
description: Goblins creep up a stony hillside on a third-level party, with only the watch on his feet.
rules: [extra]
field: {layout: surrounded, distance: 20, ground: rough, surprised: roll}
party:
  - {name: Watchman, class: fighter, level: 3, armor: plate, shield: true, weapons: [sword]}
  # The sleepers start on the ground, out of their armor and with nothing in hand.
  - {class: dwarf, level: 3, weapons: [battle axe], prone: true, drawn: false}
  - {class: cleric, level: 3, weapons: [mace], spells: [bless], prone: true, drawn: false}
  - {class: thief, level: 3, weapons: [sword], prone: true, drawn: false}
monsters:
  - {monster: goblin, count: 2d4+8}  # rolled for each fight
