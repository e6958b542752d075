# Something of everything that a scenario can add, with nothing forbidden, so that random orders reach all of it.
name: medley
ruleset: open-table
seats: [red, blue, pink, green]
teams: {warm: [red, pink]}
partners_see: [cards, notes]
turns: 3
phases:
  - {name: Dawn, seats: red, ask: no, does: roll on Weather for the day}
  - {name: Plans, secret: yes, when: {seat: [warm, blue]}}
  - {name: Day, order: Zeal, does: add 2 to Supply}
  - {name: Drive, order: cards, ops: earlier, per: piece, allows: [move, attack], when: {class: armour}}
  - {name: Dusk, seats: [blue, warm], ops: yes, per: place, when: {track: {Rain: 0}}}
rules:
  {movement: yes, zones: stop, stacking: 2, stacking_at: end of phase, adjacency: yes, one_attack: yes, least_odds: "1:3",
   bombard: at range, paid_from: Supply, gives_ground: loser}
special:
  - {name: Rain, when: {track: {Rain: 1}}, values: {movement: /2}, terrain: {all: {cost: 2}}, rules: {sight: 0, enemies: stop}}
  - {name: Staff, when: {seat: warm}, rules: {declare_first: yes, ownership: yes}}
  - {name: Duel, when: {seat: blue}, rules: {table: Fire, fire: both, retreat_by: attacker}}
  - {name: Blocks, when: {seat: green}, rules: {table: Steps}, enemy_modifier: -1}
  - {name: Ambush, when: {card: Trap}, rules: {fire: defender first}}
  - {name: Trains, when: {phase: Dusk, class: infantry}, terrain: {railway: {cost: 1/2}}}
tracks:
  - {name: Rain, least: 0, most: 1}
  - {name: Zeal, each: yes}
  - {name: Supply, each: yes, least: 0, most: 5}
decks:
  - name: Main
    deal: 2
    refill: yes
    event_or_points: yes
    cards:
      - {name: March, copies: 6, ops: 2}
      - {name: Trap, copies: 2, ops: 1, battle: yes, modifier: 1}
      - {name: Spy, copies: 2, ops: 1, does: [look at the top 2 of Main, fetch Trap, add 1 to Zeal]}
      - {name: Muster, ops: 3, once: yes, does: recruit; shuffle Late into Main}
  - {name: Late, aside: yes, cards: 3}
  - {name: Own, seat: blue, deal: 1, cards: 3}
terrain:
  woods: {cost: 2, shift: -1}
  river: {cost: +1, shift: -1}
map:
  kind: hexes
  size: [6, 5]
  terrain:
    legend: {.: clear, w: woods}
    rows: [. . . . . ., . . w . . ., . . . w . ., . . . . . ., . . . . . .]
  railways: [[0103, 0203, 0303, 0403, 0503, 0603]]
  rivers: [[0301, 0401, 0302, 0402]]
objectives:
  - {place: 0303, points: 2}
  - {place: 0101, seat: red}
  - {place: 0605, seat: blue}
  - {place: 0601, seat: green}
pools:
  - {name: Red Pool, returns: yes}
  - {name: Blue Pool, returns: yes}
pieces:
  - {name: R1, seat: red, at: 0202, symbol: armour, combat: 6/3, movement: 4, fire: A3}
  - {name: R2, seat: red, at: 0202, combat: 3/2/1, movement: 2, fire: C2, hidden: yes}
  - {name: R3, seat: red, at: 0102, symbol: artillery, combat: 4, movement: 2, range: 2, fire: A1}
  - {name: R4, seat: red, pool: Red Pool, hidden: yes, combat: 2, movement: 2, fire: B1}
  - {name: R5, seat: red, pool: Red Pool, hidden: yes, combat: 4/1, movement: 3, fire: B2}
  - {name: P1, seat: pink, at: 0203, combat: 3/1, movement: 3, fire: B5+}
  - {name: P2, seat: pink, at: 0105, hidden: unseen, combat: 2/1, movement: 4, fire: A2}
  - {name: B1, seat: blue, at: 0403, symbol: armour, combat: 5/2, movement: 4, fire: B3}
  - {name: B2, seat: blue, at: 0404, combat: 3/2, movement: 2, fire: C3}
  - {name: B3, seat: blue, hidden: unseen, combat: 2, movement: 3}
  - {name: B4, seat: blue, pool: Blue Pool, combat: 2, movement: 2, fire: "2"}
  - {name: G1, seat: green, at: 0401, hidden: yes, combat: 4/3/2, movement: 3, fire: B3}
  - {name: G2, seat: green, at: 0601, hidden: unseen, symbol: armour, combat: 3, movement: 4, fire: A2}
  - {name: Smoke, at: 0305}
tables:
  - name: Odds
    by: odds
    rows:
      - {roll: 1-2, "1:2": AL, "1:1": EX, "2:1": HX}
      - {roll: 3-4, "1:2": EX, "1:1": DR, "2:1": DS}
      - {roll: 5-6, "1:2": DR, "1:1": DS, "2:1": DR}
    results:
      AL: {attacker_loses: 1, attacker_retreats: 1}
      EX: {exchange: yes}
      HX: {defender_loses: all, attacker_loses: half}
      DS: {defender_loses: 2 strength, does: add 1 to Zeal}
      DR: {defender_retreats: 1}
  - name: Fire
    by: strength
    numbers: steps
    dice: d6+d4
    rows:
      - {roll: 2-5, "1": 0, "5": 1}
      - {roll: 6-10, "1": 1, "5": 2}
  - {name: Steps, by: steps, rounds: 2}
  - name: Weather
    rows: [{roll: 1-4, sky: Fair}, {roll: 5-6, sky: Wet}]
    results: {Fair: {does: set Rain to 0}, Wet: {does: set Rain to 1}}
