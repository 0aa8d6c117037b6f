name: The cellars of the old mill
description: Four fights in a row for a first-level party and its hirelings, with no rest between.
rules: [extra]
party: parties/beginners.yaml
# Wounds, deaths and spent spells carry over, and a win is winning all four.
encounters:
  - name: The grain store
    field: {distance: 20, surprised: roll}
    monsters:
      - {monster: giant rat, count: 1d4+2}
  - name: The culvert
    field: {layout: corridor, distance: 30}
    monsters:
      - {monster: skeleton, count: 4}
  - name: The fallen vault
    field: {distance: 30, ground: rough}
    monsters:
      - {monster: goblin, count: 5}
  - name: The chief's den
    field: {layout: doorway, distance: 15}
    monsters:
      - {monster: hobgoblin, count: 3}
      - {name: Chief, monster: bugbear}
