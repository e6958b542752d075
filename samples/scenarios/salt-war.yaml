# An original card-driven game on boxes for the open table. A league of ports and an inland duchy fight over the salt
# road. Each side has its own deck, in the CSV files beside this one. docs/samples/salt-war.md has its rules.
name: salt-war
title: The Salt War
ruleset: open-table
seats: [league, duchy]
notes: no

turns: 4
dates: [the first summer, the second summer, the third summer, the last summer]
win_at: 13
phases:
  - {name: Escalation, seats: league, turn: 2, ask: no, does: shuffle League Late into League}
  - {name: Escalation, seats: duchy, turn: 2, ask: no, does: shuffle Duchy Late into Duchy}
  - {name: May, ops: yes, per: place, order: Initiative}
  - {name: June, ops: yes, per: place, order: Initiative}
  - {name: July, ops: yes, per: place, order: Initiative}
  - {name: Winter, when: {turn: 1-3}, allows: nothing, does: add 1 to Treasury}

rules:
  ownership: yes
  movement: yes
  stacking: 3
  adjacency: yes
  one_attack: yes
  fire: both
  table: Levies
  gives_ground: defender
  paid_from: Treasury
  forbids: bookkeeping
  own_shifts: no
  skip_idle: yes

special:
  - name: Regulars
    text: A side with any regulars in a battle fires on the Regulars table.
    when: {class: regulars}
    rules: {table: Regulars}
  - name: Walls
    text: The defenders of a fortress never give ground.
    when: {terrain: fortress}
    rules: {gives_ground: nobody}
  - name: Marsh guides
    text: The League crosses marsh as if it were clear.
    when: {seat: league}
    terrain: {marsh: {cost: 1}}
  - name: Winter quarters
    text: In Winter a point of Treasury gives a piece a step back.
    when: {phase: Winter}
    rules: {permits: restore}
  - name: Recruits
    text: In Winter a point of Treasury brings an eliminated piece back, in a town that you hold.
    when: {phase: Winter, held: yes}
    rules: {permits: place}
  - name: Floods
    text: In a turn in which Open the Sluices has been played, Duchy pieces have a movement of 1.
    when: {card: Open the Sluices, seat: duchy}
    values: {movement: 1}
  - name: Siege train
    text: Once Siege Train has been played, a fortress gives League defenders no shift.
    when: {card: Siege Train, seat: league}
    terrain: {fortress: {shift: 0}}

tracks:
  - {name: Initiative, each: yes, least: 0, most: 3}
  - {name: Treasury, each: yes, least: 0, most: 6}
  - {name: Prestige, scores: yes, least: 0, most: 3}

decks:
  - {name: League, seat: league, deal: 5, refill: yes, event_or_points: yes, cards: salt-war-league.csv}
  - {name: Duchy, seat: duchy, deal: 5, refill: yes, event_or_points: yes, cards: salt-war-duchy.csv}
  - name: League Late
    seat: league
    aside: yes
    event_or_points: yes
    cards:
      - {name: Foreign Loan, ops: 3, once: yes, when: {place: Saltmouth, held: yes}, does: place Swiss at Saltmouth, text: "The Swiss land at Saltmouth, if you hold it."}
      - {name: Peace Party, ops: 2, once: yes, when: {turn: 4}, does: add 1 to Prestige, text: "In the last turn only: gain 1 Prestige."}
      - {name: Grand Fleet, copies: 2, ops: 3}
  - name: Duchy Late
    seat: duchy
    aside: yes
    event_or_points: yes
    cards:
      - {name: Royal Cousin, ops: 3, once: yes, when: {place: Highcourt, held: yes}, does: place Royals at Highcourt, text: "The Royals come to Highcourt, if you hold it."}
      - {name: Coronation, ops: 2, once: yes, when: {turn: 4}, does: add 1 to Prestige, text: "In the last turn only: gain 1 Prestige."}
      - {name: Great Muster, copies: 2, ops: 3}

terrain:
  clear: {cost: 1}
  town: {cost: 1}
  marsh: {cost: 2, modifier: -1}
  hill: {cost: 2, modifier: -1}
  fortress: {cost: 1, shift: -1}

map:
  kind: boxes
  size: [720, 480]
  boxes:
    - {name: Saltmouth, at: [60, 240], terrain: fortress}
    - {name: Northquay, at: [150, 70], terrain: town}
    - {name: Eelwick, at: [150, 410], terrain: town}
    - {name: Causeway, at: [210, 240]}
    - {name: Reedfen, at: [290, 50], terrain: marsh}
    - {name: Mudflats, at: [290, 430], terrain: marsh}
    - {name: Tollbridge, at: [360, 150], terrain: town}
    - {name: Brinewell, at: [360, 330], terrain: town}
    - {name: Chalkdown, at: [430, 50], terrain: hill}
    - {name: Sheepwalk, at: [430, 430], terrain: hill}
    - {name: Kingsroad, at: [510, 240]}
    - {name: Ironford, at: [570, 70], terrain: town}
    - {name: Woolstead, at: [570, 410], terrain: town}
    - {name: Highcourt, at: [660, 240], terrain: fortress}
  paths:
    - [Saltmouth, Northquay, Reedfen, Chalkdown, Ironford, Highcourt, Woolstead, Sheepwalk, Mudflats, Eelwick, Saltmouth]
    - [Saltmouth, Causeway, Tollbridge, Kingsroad, Highcourt]
    - [Causeway, Brinewell, Kingsroad]
    - [Reedfen, Tollbridge, Chalkdown]
    - [Mudflats, Brinewell, Sheepwalk]
    - [Tollbridge, Brinewell]

objectives:
  - {place: Saltmouth, points: 3, seat: league}
  - {place: Northquay, points: 1, seat: league}
  - {place: Eelwick, points: 1, seat: league}
  - {place: Tollbridge, points: 2}
  - {place: Brinewell, points: 3}
  - {place: Ironford, points: 1, seat: duchy}
  - {place: Woolstead, points: 1, seat: duchy}
  - {place: Highcourt, points: 3, seat: duchy}

pieces:
  - {name: Marines, seat: league, class: regulars, at: Saltmouth, combat: 4/3/2, movement: 2}
  - {name: Guilds, seat: league, symbol: militia, class: levies, at: Saltmouth, combat: 3/2, movement: 2}
  - {name: Dockers, seat: league, symbol: militia, class: levies, at: Northquay, combat: 2/1, movement: 2}
  - {name: Fenmen, seat: league, symbol: light, class: levies, at: Eelwick, combat: 2/1, movement: 3}
  - {name: Bowmen, seat: league, symbol: light, class: regulars, at: Eelwick, combat: 3/2, movement: 2}
  - {name: Swiss, seat: league, class: regulars, combat: 4/2, movement: 2, arrives: event}
  - {name: Guard, seat: duchy, class: regulars, at: Highcourt, combat: 4/3/2, movement: 2}
  - {name: Tenants, seat: duchy, symbol: militia, class: levies, at: Highcourt, combat: 3/2, movement: 2}
  - {name: Miners, seat: duchy, symbol: militia, class: levies, at: Ironford, combat: 2/1, movement: 2}
  - {name: Drovers, seat: duchy, symbol: light, class: levies, at: Woolstead, combat: 2/1, movement: 3}
  - {name: Knights, seat: duchy, symbol: cavalry, class: regulars, at: Woolstead, combat: 3/2, movement: 3}
  - {name: Royals, seat: duchy, class: regulars, combat: 4/2, movement: 2, arrives: event}

tables:
  - name: Levies
    by: strength
    numbers: steps
    rows:
      - {roll: 1-2, "1": 0, "3": 0, "5": 0, "7": 1}
      - {roll: 3-4, "1": 0, "3": 0, "5": 1, "7": 1}
      - {roll: 5, "1": 0, "3": 1, "5": 1, "7": 2}
      - {roll: 6, "1": 1, "3": 1, "5": 2, "7": 2}
  - name: Regulars
    by: strength
    numbers: steps
    rows:
      - {roll: 1-2, "1": 0, "3": 0, "5": 1, "7": 1, "10": 2}
      - {roll: 3-4, "1": 0, "3": 1, "5": 1, "7": 2, "10": 2}
      - {roll: 5, "1": 1, "3": 1, "5": 2, "7": 2, "10": 3}
      - {roll: 6, "1": 1, "3": 2, "5": 2, "7": 3, "10": 3}
  - name: Cargo
    dice: 3d6kh2
    rows:
      - {roll: 2-8, cargo: Salt}
      - {roll: 9-12, cargo: Silver}
    results:
      Salt: {means: a fair profit, does: add 1 to Treasury}
      Silver: {means: a rich one, does: add 3 to Treasury}
