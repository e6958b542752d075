# A small field of hexes that declares no rules, for logs to turn them on one at a time.
name: field
ruleset: open-table
seats: [red, blue]
terrain:
  woods: {cost: 2, for: {cavalry: 3}, shift: -1}
  town: {defence: 2, modifier: -1}
  lake: {cost: never}
  road: {cost: 1/3}
  river: {cost: 2, shift: -1}
map:
  kind: hexes
  size: [9, 5]
  terrain:
    legend: {.: clear, w: woods, t: town, l: lake}
    rows:
      - . w w w . . . . .
      - . . . . . . . . .
      - . . . . . . . t .
      - . . l . . . . . .
      - . . . . . . . . .
  roads: [[0105, 0205, 0305, 0405, 0505, 0605, 0705]]
  rivers: [[0105, 0205], [0103, 0104], [0602, 0702]]
pieces:
  - {name: R1, seat: red, at: 0101, attack: 6/3, defence: 4/2, movement: 3}
  - {name: R2, seat: red, at: 0101, attack: 2, defence: 2, movement: 2, symbol: cavalry}
  - {name: R3, seat: red, at: 0105, attack: 4, defence: 1, movement: 2, range: 2, zone: no}
  - {name: R4, seat: red, at: 0901, arrives: 2, attack: 1, defence: 1, movement: 1}
  - {name: B1, seat: blue, at: 0603, reduced attack: 1, attack: 2, defence: 2/1, movement: 3}
  - {name: B2, seat: blue, at: 0803, attack: 1, defence: 2, movement: 3}
  - {name: Smoke}
tables:
  - name: Combat
    by: odds
    rows:
      - {roll: 1-2, 1-2: AE, 1-1: AL, 2-1: "-", 3-1: DR}
      - {roll: 3-4, 1-2: AL, 1-1: "-", 2-1: DR, 3-1: DL}
      - {roll: 5+, 1-2: "-", 1-1: DR, 2-1: DL, 3-1: DE}
    results:
      AE: {attacker_loses: all}
      AL: {attacker_loses: 1}
      DR: {defender_retreats: 1}
      DL: {defender_loses: 1}
      DE: {defender_loses: all}
  - {name: Assault, by: difference, dice: 2d6, rows: [{roll: 7 or less, "-1": fails, "+2": bloody}, {roll: 8+, "-1": bloody, "+2": carried}]}
  - {name: Fire, by: strength, rows: [{roll: 1-6, 1-4: miss, 5-8: hit}]}
  - {name: Weather, rows: [{roll: 1-3, summer: fair, winter: mud}, {roll: 4-6, summer: rain, winter: snow}], results: {fair: no effect, mud: slow, rain: wet, snow: cold}}
