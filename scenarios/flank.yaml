name: Flanking an owlbear
description: A fighter keeps an owlbear busy while two friends come in on its flanks.
rules: [extra]
field:
  # . is floor, P and M are starting spaces. The first in the list starts nearest the foe.
  map: |
    .........
    P...M...P
    ....P....
    .........
party:
  - {class: fighter, level: 3, dex: 15, armor: plate, shield: true, weapons: [sword]}
  - {class: thief, level: 3, dex: 13, armor: leather, weapons: [sword]}
  - {class: halfling, level: 2, dex: 11, armor: leather, weapons: [short sword]}
monsters:
  - {monster: owlbear, dex: 14}  # it acts before the other two arrive, and so faces the fighter
