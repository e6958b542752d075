# A scenario with every rule that an order might try to get round.
name: marches
ruleset: open-table
seats: [red, blue]
map:
  kind: hexes
  size: [8, 3]
  terrain:
    legend: {.: clear, t: town, s: sea, w: swamp}
    rows:
      - . . . . . . . s
      - . . t . . . . s
      - . . . . w . . s
terrain:
  town: {defence: 3}
  sea: {cost: never, for: {ship: 1}}
  swamp: {cost: 2, for: {armour: never}}
rules: {ownership: yes, movement: yes, zones: stop, adjacency: yes, one_attack: yes, no_return: yes}
tables:
  - name: Combat
    by: odds
    rows: [{die: 1-3, "1:1": "-", "3:1": d}, {die: 4-6, "1:1": "-", "3:1": D}]
    results: {D: {defender_loses: all}, d: {defender_loses: 1}}
  - {name: Hand, by: odds, rows: [{die: 1-6, "1:1": x, "3:1": y}]}
pieces:
  - {name: A, seat: red, at: 0202, combat: 12, move: 2}
  - {name: Fleet, seat: red, class: ship, move: 5, combat: 1, arrives: 1}
  - {name: Tank, seat: red, symbol: armour, combat: 1, move: 2, arrives: 1}
  - {name: X, seat: blue, at: 0302, combat: 2/1, move: 2}
  - {name: Y, seat: blue, at: 0203, combat: 2/1, move: 2}
  - {name: H1, seat: red, at: 0303, combat: 9, move: 2, hidden: yes}
  - {name: H2, seat: red, at: 0402, combat: 1, move: 2, hidden: yes}
