name: A duel
description: A first-level fighter meets a hobgoblin, sword to sword.
rules: [extra]
field: {distance: 5}  # 5 ft is already engaged
party:
  - {class: fighter, armor: chain, shield: true, weapons: [sword]}
monsters:
  - {monster: hobgoblin}
