# An original block game for four in two teams, for the open table. Two highland clans and two lowland earls fight for
# the valley between them. docs/samples/four-banners.md has its rules.
name: four-banners
title: Four Banners
ruleset: open-table
seats: [wolf, rose, raven, oak]
teams: {highlands: [wolf, raven], lowlands: [rose, oak]}
partners_see: pieces

turns: 6
dates: [spring, summer, autumn, the second spring, the second summer, the second autumn]
win_at: 14
phases:
  - {name: Muster, turn: 1, allows: nothing, does: recruit}
  - {name: Council, secret: yes, allows: cards}
  - {name: March, order: cards, ops: earlier, per: place, allows: [move, attack]}
  - {name: Winter, turn: 3, allows: nothing, does: add 3 to Levies}

rules:
  ownership: yes
  movement: yes
  enemies: stop
  stacking: 4
  adjacency: yes
  one_attack: yes
  gives_ground: attacker
  most_cards: 1
  sight: 0
  paid_from: Levies
  forbids: bookkeeping
  own_shifts: no

special:
  - name: Quarters
    text: In Muster and Winter you may place blocks in the objectives that your team holds. An eliminated one costs a point of Levies.
    when: {held: yes, phase: [Muster, Winter]}
    rules: {permits: place}
  - name: Winter
    text: In Winter a point of Levies gives a block a step back, or recruits one from your pool.
    when: {phase: Winter}
    rules: {permits: [restore, recruit]}
  - name: Hillmen
    text: The highlands cross hills as if they were clear.
    when: {seat: highlands}
    terrain: {hill: {cost: 1}}
  - name: Woodcraft
    text: The lowlands cross forest as if it were clear.
    when: {seat: lowlands}
    terrain: {forest: {cost: 1}}
  - name: Ambush
    text: A side with scouts that defends a forest or a hill hits on one more.
    when: {class: scouts, role: defender, terrain: [forest, hill]}
    modifier: 1

tracks:
  - {name: Levies, each: yes, least: 0, most: 6}

decks:
  - name: Orders
    deal: 3
    refill: yes
    cards:
      - {name: Foray, copies: 7, ops: 2}
      - {name: Raid, copies: 8, ops: 3}
      - {name: Campaign, copies: 5, ops: 4}
      - {name: Harvest, copies: 2, ops: 1, does: add 1 to Levies, text: Gain 1 Levies.}
      - {name: War Cry, copies: 2, ops: 2, modifier: 1, text: Your team's blocks hit on one more in this turn.}

terrain:
  clear: {cost: 1}
  town: {cost: 1}
  forest: {cost: 2}
  hill: {cost: 2}
  fortress: {cost: 1, modifier: -1}

map:
  kind: boxes
  size: [680, 620]
  boxes:
    - {name: Wolfcrag, at: [110, 60], terrain: fortress}
    - {name: Ravenscar, at: [570, 60], terrain: fortress}
    - {name: High Pass, at: [340, 70], terrain: hill}
    - {name: Shieling, at: [170, 190]}
    - {name: Cairn, at: [510, 190]}
    - {name: Westford, at: [80, 310], terrain: town}
    - {name: Abbey, at: [340, 310], terrain: town}
    - {name: Eastford, at: [600, 310], terrain: town}
    - {name: Tor, at: [340, 190], terrain: hill}
    - {name: Chase, at: [340, 430], terrain: forest}
    - {name: Meadow, at: [170, 430]}
    - {name: Grange, at: [510, 430]}
    - {name: Greenwood, at: [340, 550], terrain: forest}
    - {name: Rosehall, at: [110, 560], terrain: fortress}
    - {name: Oakhold, at: [570, 560], terrain: fortress}
  paths:
    - [Wolfcrag, High Pass, Ravenscar, Cairn, Eastford, Grange, Oakhold, Greenwood, Rosehall, Meadow, Westford, Shieling, Wolfcrag]
    - [High Pass, Tor, Abbey, Chase, Greenwood]
    - [Shieling, Abbey, Grange]
    - [Cairn, Abbey, Meadow]
    - [Shieling, Tor, Cairn]
    - [Meadow, Chase, Grange]

objectives:
  - {place: Wolfcrag, points: 2, seat: wolf}
  - {place: Ravenscar, points: 2, seat: raven}
  - {place: Rosehall, points: 2, seat: rose}
  - {place: Oakhold, points: 2, seat: oak}
  - {place: Westford, points: 2}
  - {place: Eastford, points: 2}
  - {place: Abbey, points: 3}

pools:
  - {name: Wolf Pool, returns: yes}
  - {name: Rose Pool, returns: yes}
  - {name: Raven Pool, returns: yes}
  - {name: Oak Pool, returns: yes}

pieces: four-banners.csv

tables:
  - {name: Battle, by: steps, value: fire, rounds: 2}
