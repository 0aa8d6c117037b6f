name: The crypt
description: A third-level party faces ghouls and a wight, with turning, silver and burning oil.
rules: [extra]
field: {distance: 30, abreast: 4}
party:
  # Nobody knows that steel is no use on the wight until a blow lands.
  - {class: fighter, level: 3, armor: plate, shield: true, weapons: [sword, silver dagger]}
  - {class: elf, level: 2, armor: chain, weapons: [sword +1], spells: [magic missile]}
  - {class: cleric, level: 3, armor: chain, shield: true, weapons: [mace], spells: [protection from evil]}
  - {class: thief, level: 3, rank: 2, armor: leather, weapons: [short sword, flaming oil]}
monsters:
  - {monster: ghoul, count: 5}
  - {monster: wight}
