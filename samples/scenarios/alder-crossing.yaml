# An original hex-and-counter game for the open table. Amber has six turns to force the river Alder and take the
# towns behind it, before Slate's reserves can throw it back. Whoever then holds more points of towns wins.
name: alder-crossing
title: Alder Crossing
ruleset: open-table
seats: [amber, slate]
notes: no  # with nothing secret, every order is replayed by `pbem verify` while the game runs

turns: 6
dates: [dawn, morning, noon, afternoon, evening, dusk]
phases:
  - {name: Movement, seats: amber, allows: move}
  - {name: Combat, seats: amber, allows: attack}
  - {name: Movement, seats: slate, allows: move}
  - {name: Combat, seats: slate, allows: attack}

rules: {ownership: yes, movement: yes, one_step: yes, stacking: 2, zones: rigid, adjacency: yes, one_attack: yes, no_return: yes}

terrain:
  clear: {cost: 1}
  woods: {cost: 2, for: {cavalry: 3}, shift: -1}
  hill: {cost: 2, modifier: -1}
  town: {cost: 1, defence: 2}
  marsh: {cost: never}
  road: {cost: 1/2}
  river: {cost: +2, shift: -1}

map:
  kind: hexes
  size: [13, 9]
  terrain:
    legend: {.: clear, w: woods, h: hill, t: town, m: marsh}
    rows:
      - . . w w . . m . . w w . .
      - . . . w . . . . . . . . .
      - . . . . . . . . t . . h .
      - . h . . . . . . . . . h .
      - . . t . . . . . . . t . .
      - . . . . w . . . w . . . .
      - . . . . w . . . . . . . .
      - . w . . . . . . t . h . .
      - . w . . . m m . . . . . .
  names: {Westby: 0305, Norford: 0903, Aldwick: 1105, Sutton: 0908}
  roads:
    - [0105, 0205, Westby, 0404, 0504, 0603, 0703, 0803, Norford, 1003, 1104, Aldwick, 1205, 1305]
    - [Westby, 0405, 0506, 0606, 0707, 0807, Sutton, 1007, 1107, 1106, Aldwick]
  rivers:  # between each hex and the next
    - [0701, 0801, 0702, 0802, 0703, 0803, 0704, 0804, 0705, 0805, 0706, 0806, 0707, 0807, 0708, 0808, 0709, 0809]

objectives:
  - {place: Westby, points: 1, seat: amber}
  - {place: Norford, points: 2, seat: slate}
  - {place: Sutton, points: 2, seat: slate}
  - {place: Aldwick, points: 2, seat: slate}

pieces:
  - {name: A1, seat: amber, label: Guards, at: 0404, attack: 6/3, defence: 5/3, movement: 4}
  - {name: A2, seat: amber, label: 1st Line, at: 0404, attack: 4/2, defence: 4/2, movement: 4}
  - {name: A3, seat: amber, label: 2nd Line, at: 0403, attack: 4/2, defence: 4/2, movement: 4}
  - {name: A4, seat: amber, label: 3rd Line, at: 0406, attack: 4/2, defence: 4/2, movement: 4}
  - {name: A5, seat: amber, label: 4th Line, at: 0407, attack: 4/2, defence: 4/2, movement: 4}
  - {name: A6, seat: amber, label: Lancers, symbol: cavalry, at: 0408, attack: 3, defence: 2, movement: 7}
  - {name: A7, seat: amber, label: Field guns, symbol: artillery, at: Westby, attack: 5, defence: 1, movement: 3, range: 2, zone: no}
  - {name: A8, seat: amber, label: Grenadiers, at: 0105, arrives: 2, attack: 5/3, defence: 4/2, movement: 4}
  - {name: S1, seat: slate, label: Norford Foot, at: Norford, attack: 4/2, defence: 5/3, movement: 4}
  - {name: S2, seat: slate, label: Sutton Foot, at: Sutton, attack: 4/2, defence: 5/3, movement: 4}
  - {name: S3, seat: slate, label: Rifles, symbol: light, at: 0906, attack: 2, defence: 3, movement: 5}
  - {name: S4, seat: slate, label: Town Watch, symbol: militia, at: Aldwick, attack: 1, defence: 2, movement: 3}
  - {name: S5, seat: slate, label: Dragoons, symbol: cavalry, at: 1305, arrives: 2, attack: 4/2, defence: 3/1, movement: 6}
  - {name: S6, seat: slate, label: Reserve, at: 1305, arrives: 3, attack: 5/3, defence: 4/2, movement: 4}

tables:
  - name: Combat
    by: odds
    dice: 1d6
    rows:
      - {roll: 1, "1:2": AE, "1:1": AL, "3:2": AR, "2:1": AR, "3:1": EX, "4:1": DR}
      - {roll: 2, "1:2": AL, "1:1": AR, "3:2": AR, "2:1": EX, "3:1": DR, "4:1": DR}
      - {roll: 3, "1:2": AL, "1:1": AR, "3:2": EX, "2:1": DR, "3:1": DR, "4:1": DL}
      - {roll: 4, "1:2": AR, "1:1": EX, "3:2": DR, "2:1": DR, "3:1": DL, "4:1": DL}
      - {roll: 5, "1:2": AR, "1:1": DR, "3:2": DR, "2:1": DL, "3:1": DL, "4:1": DE}
      - {roll: 6, "1:2": EX, "1:1": DR, "3:2": DL, "2:1": DL, "3:1": DE, "4:1": DE}
    results:
      AE: {means: the attackers are eliminated, attacker_loses: all}
      AL: {means: the attackers lose a step and retreat, attacker_loses: 1, attacker_retreats: 1}
      AR: {means: the attackers retreat, attacker_retreats: 1}
      EX: {means: each side loses a step, attacker_loses: 1, defender_loses: 1}
      DR: {means: the defenders retreat, defender_retreats: 1}
      DL: {means: the defenders lose a step and retreat two hexes, defender_loses: 1, defender_retreats: 2}
      DE: {means: the defenders are eliminated, defender_loses: all}
