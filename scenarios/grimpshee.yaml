name: Jinx and the grimpshee
description: Jinx's sword cannot harm the thing at the door, so he defends until a magic staff comes up.
rules: [extra]
field: {layout: doorway, distance: 5}
party:
  - {name: Jinx, class: fighter, level: 3, armor: chain, shield: true, weapons: [sword]}
  - {name: Friar Tombs, class: cleric, level: 4, rank: 2, armor: plate, weapons: [staff +1]}
  - name: Phenster
    class: magic-user
    level: 5
    rank: 3
    spells: [protection from evil 10 ft]
monsters:
  # The article gives no figures for it, so these are made up.
  - name: Grimpshee
    hd: 3+1
    ac: 4
    damage: [1d4, 1d4, 1d8]
    morale: 2
    immune: [normal weapons, silver]
