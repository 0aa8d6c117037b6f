name: The kobold warren
description: Two fifth-level heroes, already wounded, are swarmed by kobolds on a slope of scree.
rules: [extra]
without: [morale]  # kobolds do not run from their own warren
field: {layout: surrounded, distance: 10, ground: rough}
party:
  - {class: fighter, level: 5, hp: 26, wounds: 8, armor: chain, weapons: [two-handed sword]}
  - {class: dwarf, level: 5, hp: 28, wounds: 6, armor: chain, shield: true, weapons: [hand axe]}
monsters:
  - {monster: kobold, count: 16}
