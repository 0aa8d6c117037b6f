name: The phalanx
description: Two ranks of spears hold a wide passage, and step back from whoever will not follow.
rules: [extra]
field: {layout: corridor, width: 15, distance: 30}
party:
  - {name: Spearman, class: fighter, count: 3, armor: chain, shield: true, weapons: [spear]}
  # A long weapon reaches 10 ft, so the second rank fights too.
  - {name: Pikeman, class: fighter, count: 3, rank: 2, armor: leather, weapons: [pike]}
monsters:
  - {monster: hobgoblin, count: 6, morale: 4}  # low is brave
