name: A bandit ambush
description: Bandits fall on a second-level party that is on the road with its weapons put away.
rules: [extra]
field:
  layout: surrounded
  distance: 30
  surprised: party  # or `roll`, for 2 in 6 on each side
party:
  - {class: fighter, level: 2, count: 2, armor: plate, shield: true, weapons: [sword], drawn: false}
  - {class: cleric, level: 2, armor: chain, shield: true, weapons: [mace], spells: [cure light wounds]}
  - {class: thief, level: 2, armor: leather, weapons: [short sword, dagger]}
  - {class: magic-user, level: 2, weapons: [dagger], spells: [magic missile, shield]}
monsters:
  - {monster: bandit, count: 5}
  - {name: Bandit archer, monster: bandit, count: 2, weapons: [short bow, hand axe]}
