name: Battle in the open
description: Six fourth-level adventurers meet a war band of thirty in an open field.
rules: [extra]
rulings: {morale_checks: half}  # so large a band does not run at its first loss
field: {distance: 40, abreast: 10}
party:
  - {class: fighter, level: 4, count: 2, armor: plate, shield: true, weapons: [sword]}
  - {class: dwarf, level: 4, armor: plate, weapons: [battle axe]}
  - {class: cleric, level: 4, armor: plate, shield: true, weapons: [mace], spells: [bless, cure light wounds]}
  - {class: thief, level: 4, rank: 2, armor: leather, weapons: [short bow, sword]}
  - {class: magic-user, level: 4, rank: 2, weapons: [dagger], spells: [magic missile x2]}
monsters:
  # Each group checks morale for itself, and low is brave.
  - {monster: orc, count: 26}
  - {monster: hobgoblin, count: 4, morale: 4}
