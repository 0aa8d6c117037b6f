# A first-level party and its hirelings. Any scenario can name this file as its `party`.
party:
  - {name: Aldith, class: fighter, hp: 8, dex: 11, armor: plate, shield: true, weapons: [sword]}
  - {name: Borin, class: dwarf, hp: 7, dex: 9, armor: chain, weapons: [battle axe, hand axe]}
  - {name: Brother Col, class: cleric, hp: 5, dex: 10, armor: chain, shield: true, weapons: [mace]}
  - {name: Man-at-arms, class: normal man, count: 2, hireling: true, armor: leather, shield: true, weapons: [spear]}
  - {name: Dob, class: thief, hp: 4, dex: 15, armor: leather, weapons: [sling, short sword]}
  - {name: Esme, class: magic-user, hp: 3, dex: 13, weapons: [dagger], spells: [sleep]}
