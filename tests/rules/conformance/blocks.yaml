# One of each secret. Horse goes from Camp to Far by Lane, and foot by Wood.
name: blocks
ruleset: open-table
seats: [red, blue, green]
rules: {ownership: yes, movement: yes}
phases:
  - {name: Open}
  - {name: Night, secret: yes}
terrain:
  forest: {cost: 1, for: {cavalry: 3}}
  marsh: {cost: 2}
map:
  kind: boxes
  size: [500, 300]
  boxes:
    - {name: Camp, at: [60, 150]}
    - {name: Wood, at: [200, 60], terrain: forest}
    - {name: Lane, at: [200, 240], terrain: marsh}
    - {name: Far, at: [330, 150]}
    - {name: Town, at: [440, 150]}
  paths: [[Camp, Wood, Far, Town], [Camp, Lane, Far]]
pieces:
  - {name: Left, seat: red, at: Camp, hidden: yes, symbol: cavalry, steps: 2, movement: 5}
  - {name: Right, seat: red, at: Camp, hidden: yes, steps: 4, movement: 3, morale: B}
  - {name: Watch, seat: blue, at: Town, movement: 3}
decks:
  - {name: Events, cards: 30}
