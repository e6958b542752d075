# The secrets of unseen pieces, pools, the order of a deck, and partners.
name: fog
ruleset: open-table
seats: [red, pink, blue]
teams: {warm: [red, pink]}
partners_see: pieces
rules: {ownership: yes, movement: yes, zones: stop, stacking: 3}
map: {kind: squares, size: [8, 3]}
objectives: [{place: C2}]
pools: [{name: Bag}]
pieces:
  - {name: Foot, seat: red, at: A1, movement: 4}
  - {name: Band, seat: red, hidden: unseen, steps: 2, movement: 4}
  - {name: X1, seat: red, pool: Bag, hidden: yes, label: Levy, movement: 1}
  - {name: X2, seat: red, pool: Bag, hidden: yes, label: Guard, steps: 3, movement: 2}
  - {name: X3, seat: red, pool: Bag, hidden: yes, label: Horse, steps: 2, movement: 3}
  - {name: X4, seat: red, pool: Bag, hidden: yes, label: Guns, movement: 4}
  - {name: X5, seat: red, pool: Bag, hidden: yes, label: Scouts, movement: 5}
  - {name: Watch, seat: blue, at: H2, movement: 3}
decks:
  - {name: Events, cards: 30}
