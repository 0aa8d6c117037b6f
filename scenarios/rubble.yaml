name: Orcs on the rubble
description: A second-level party fights orcs on a fallen wall, where a fumble can mean a fall.
rules: [extra]
field: {distance: 20, ground: rough}  # Balance needs rough ground; nobody can charge on it
party:
  - {class: fighter, level: 2, count: 2, armor: chain, shield: true, weapons: [sword]}
  - {class: dwarf, level: 2, dex: 7, armor: chain, weapons: [battle axe]}  # the likeliest to fall
  - {class: cleric, level: 2, armor: chain, shield: true, weapons: [mace], spells: [cure light wounds]}
monsters:
  - {monster: orc, count: 12}
