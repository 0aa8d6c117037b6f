name: The Bully and the gnolls
description: Against gnolls, of 2 hit dice each, the Bully's seven attacks become three.
rules: [extra]
field: {layout: surrounded, distance: 5}
party:
  - {name: The Bully, class: fighter, level: 7, armor: plate, weapons: [two-handed sword]}
monsters:
  - {monster: gnoll, count: 5}
