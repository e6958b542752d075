name: yards
ruleset: open-table
seats: [red, blue]
rules: {movement: yes, adjacency: yes}
map: {kind: plane, size: [1000, 600], grid: 100, names: {Mill: 500/100}}
objectives: [{place: Mill}]
pieces:
  - {name: Gun, seat: red, at: 100/100, movement: 500, range: 200, facing: east}
  - {name: Foot, seat: blue, at: 500/300, movement: 100, range: 10}
