name: squares
ruleset: open-table
seats: [red, blue]
rules: {movement: yes}
terrain: {wall: {cost: never}}
map:
  kind: squares
  size: [4, 3]
  terrain: {legend: {.: clear, x: wall}, rows: [.x.., .x.., ....]}
pieces: [{name: Scout, seat: red, at: A1, movement: 4}]
