# Cards, chits, tracks and pieces for three seats, with no map.
name: parlour
ruleset: open-table
seats: [ann, bob, cy]
decks:
  - {name: Events, cards: [{name: Storm, copies: 2, ops: 2}, {name: Treaty, once: yes}, Feast]}
  - {name: Strategy, cards: 12, reshuffle: no}
cups:
  - {name: Cup, chits: [Left, Centre, Right]}
tracks:
  - {name: Gold, each: yes, start: 2, least: 0, most: 9}
  - {name: Year, start: 1805}
pieces:
  - {name: Fleet, seat: ann, steps: 2}
  - {name: Fort, seat: bob}
