name: The Bully surrounded
description: A 7th-level fighter with a two-handed sword, and Mandykin, in a ring of orcs.
rules: [extra]
without: [morale]  # these orcs fight to the last
field: {layout: surrounded, distance: 15}
party:
  - {name: The Bully, class: fighter, level: 7, armor: plate, weapons: [two-handed sword]}
  # She shoots while she has a mark, and then draws her sword.
  - {name: Mandykin, class: halfling, level: 3, dex: 15, armor: leather, weapons: [light crossbow, short sword]}
monsters:
  - {monster: orc, count: 14}
