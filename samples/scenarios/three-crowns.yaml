# An original card-driven game for three seats at the open table. The old king is dead, and three houses march on
# his towns. Each year opens with marches written in secret; then each house plays two cards, whose ops buy moves and
# attacks. A card's text is for its player to carry out, with orders such as `restore`, `take a card from` and `add`.
name: three-crowns
title: Three Crowns
ruleset: open-table
seats: [heron, fox, stag]

turns: 5
win_at: 11
phases:
  - {name: Muster, turn: 1, allows: nothing}  # for swapping the hidden faces of your blocks
  - {name: Marches, secret: yes, allows: move}
  - {name: Summer, ops: yes}
  - {name: Autumn, ops: yes, seats: [stag, fox, heron]}

rules: {ownership: yes, movement: yes, stacking: 3, adjacency: yes, one_attack: yes, no_return: yes}

terrain:
  clear: {cost: 1}
  town: {cost: 1}
  forest: {cost: 2, shift: -1}
  fortress: {cost: 2, shift: -1}

map:
  kind: boxes
  size: [600, 540]
  boxes:
    - {name: Kingstead, at: [300, 310], terrain: fortress}
    - {name: Heronsgate, at: [300, 40], terrain: fortress}
    - {name: Foxhall, at: [540, 480], terrain: fortress}
    - {name: Stagden, at: [60, 480], terrain: fortress}
    - {name: Reedham, at: [300, 150]}
    - {name: Brackley, at: [440, 410]}
    - {name: Oakhurst, at: [160, 410]}
    - {name: Eastmarket, at: [450, 230], terrain: town}
    - {name: Southport, at: [300, 490], terrain: town}
    - {name: Westmill, at: [150, 230], terrain: town}
    - {name: Fenwood, at: [480, 90], terrain: forest}
    - {name: Deepdene, at: [420, 520], terrain: forest}
    - {name: Harthope, at: [40, 330], terrain: forest}
  paths:
    - [Heronsgate, Reedham, Kingstead]
    - [Foxhall, Brackley, Kingstead]
    - [Stagden, Oakhurst, Kingstead]
    - [Reedham, Eastmarket, Brackley, Southport, Oakhurst, Westmill, Reedham]
    - [Heronsgate, Fenwood, Eastmarket]
    - [Foxhall, Deepdene, Southport]
    - [Stagden, Harthope, Westmill]

objectives:
  - {place: Kingstead, points: 3}
  - {place: Eastmarket, points: 2}
  - {place: Southport, points: 2}
  - {place: Westmill, points: 2}
  - {place: Heronsgate, points: 2, seat: heron}
  - {place: Foxhall, points: 2, seat: fox}
  - {place: Stagden, points: 2, seat: stag}

tracks:
  - {name: Renown, scores: yes, least: 0, most: 5}

decks:
  - name: Fortunes
    deal: 4
    refill: yes
    cards:
      - {name: Skirmish, copies: 6, ops: 1}
      - {name: Campaign, copies: 6, ops: 2}
      - {name: Great Host, copies: 3, ops: 3}
      - {name: Fresh Levies, copies: 3, ops: 1, text: Restore a step to one of your blocks.}
      - {name: Spy, copies: 2, ops: 1, text: Take a card from another house.}
      - {name: Ambush, copies: 2, ops: 2, text: One attack has shift 1.}
      - {name: Omen, copies: 2, ops: 1, text: Roll on Omens.}
      - {name: Royal Seal, ops: 2, once: yes, text: Add 1 to your Renown.}

pieces:
  - {name: H1, seat: heron, at: Heronsgate, hidden: yes, label: Knights, symbol: cavalry, combat: 4/2, movement: 2}
  - {name: H2, seat: heron, at: Heronsgate, hidden: yes, label: Pikemen, combat: 3/2/1, movement: 2}
  - {name: H3, seat: heron, at: Reedham, hidden: yes, label: Archers, symbol: light, combat: 3/1, movement: 2}
  - {name: H4, seat: heron, at: Reedham, hidden: yes, label: Levy, symbol: militia, combat: 1, movement: 2}
  - {name: H5, seat: heron, at: Heronsgate, hidden: yes, label: Hirelings, arrives: 3, combat: 3/2, movement: 2}
  - {name: F1, seat: fox, at: Foxhall, hidden: yes, label: Knights, symbol: cavalry, combat: 4/2, movement: 2}
  - {name: F2, seat: fox, at: Foxhall, hidden: yes, label: Pikemen, combat: 3/2/1, movement: 2}
  - {name: F3, seat: fox, at: Brackley, hidden: yes, label: Archers, symbol: light, combat: 3/1, movement: 2}
  - {name: F4, seat: fox, at: Brackley, hidden: yes, label: Levy, symbol: militia, combat: 1, movement: 2}
  - {name: F5, seat: fox, at: Foxhall, hidden: yes, label: Hirelings, arrives: 3, combat: 3/2, movement: 2}
  - {name: S1, seat: stag, at: Stagden, hidden: yes, label: Knights, symbol: cavalry, combat: 4/2, movement: 2}
  - {name: S2, seat: stag, at: Stagden, hidden: yes, label: Pikemen, combat: 3/2/1, movement: 2}
  - {name: S3, seat: stag, at: Oakhurst, hidden: yes, label: Archers, symbol: light, combat: 3/1, movement: 2}
  - {name: S4, seat: stag, at: Oakhurst, hidden: yes, label: Levy, symbol: militia, combat: 1, movement: 2}
  - {name: S5, seat: stag, at: Stagden, hidden: yes, label: Hirelings, arrives: 3, combat: 3/2, movement: 2}

tables:
  - name: Battle
    by: difference
    dice: 2d6
    rows:
      - {roll: 2-4, "-2": Rout, "0": Repulse, "+2": Repulse, "+4": Slaughter}
      - {roll: 5-6, "-2": Repulse, "0": Slaughter, "+2": Slaughter, "+4": Push}
      - {roll: 7-8, "-2": Repulse, "0": Slaughter, "+2": Push, "+4": Victory}
      - {roll: 9-10, "-2": Slaughter, "0": Push, "+2": Victory, "+4": Victory}
      - {roll: 11-12, "-2": Push, "0": Victory, "+2": Victory, "+4": Victory}
    results:
      Rout: {means: the attackers lose two steps, attacker_loses: 2}
      Repulse: {means: the attackers lose a step, attacker_loses: 1}
      Slaughter: {means: each side loses a step, attacker_loses: 1, defender_loses: 1}
      Push: {means: the defenders retreat, defender_retreats: 1}
      Victory: {means: the defenders lose a step and retreat, defender_loses: 1, defender_retreats: 1}
  - name: Omens
    rows:
      - {roll: 1-2, omen: Plague}
      - {roll: 3-4, omen: Silence}
      - {roll: 5-6, omen: Comet}
    results:
      Plague: reduce one of your blocks
      Silence: nothing happens
      Comet: add 1 to your Renown
