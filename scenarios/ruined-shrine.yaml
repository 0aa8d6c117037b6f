name: The ruined shrine
description: A fourth-level party is met at the mouth of a hall of pillars and fallen stone, drawn as a map.
rules: [extra]
field:
  # One mark to a 5 ft space: . floor, # wall, ~ rough, P the party, M the monsters.
  map: |
    ...MM.M.MM...
    ..M.MMMMM.M..
    ..#..~~~..#..
    .~~~~~~~~~~~.
    ..#~~~~~~~#..
    ....~~~~~....
    #####~~~#####
    #####PPP#####
    #####PPP#####
party:
  - {class: fighter, level: 4, armor: plate, shield: true, weapons: [sword +1]}
  - {class: dwarf, level: 4, armor: plate, weapons: [battle axe]}
  - {class: cleric, level: 4, armor: plate, shield: true, weapons: [mace], spells: [bless, cure light wounds]}
  - {class: thief, level: 4, armor: leather, weapons: [short bow, sword]}
  - {class: magic-user, level: 4, weapons: [dagger], spells: [magic missile x2, shield]}
monsters:
  - {monster: gnoll, count: 9}
  - {monster: ogre, count: 2}
