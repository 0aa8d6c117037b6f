name: The phalanx
description: Two ranks of spears bar a wide passage, and step back from whoever will not follow.
rules: [extra]
field: {layout: corridor, width: 15, distance: 30}
party:
  - name: Spearman
    class: fighter
    count: 3
    armor: chain
    shield: true
    weapons: [spear]
    tactics: {charge: false}  # a charge would break the ranks
  - name: Pikeman
    class: fighter
    count: 3
    rank: 2  # a long weapon reaches 10 ft, past a friend too
    armor: chain
    weapons: [pike]
    tactics: {charge: false}
monsters:
  - {monster: hobgoblin, count: 6, morale: 4}  # low is brave
