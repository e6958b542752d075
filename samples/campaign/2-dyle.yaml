# The second of two linked battles. Start it with a --roster for each seat: see docs/scenarios.md.
name: dyle
title: 'May 1940, second battle: the line of the Dyle'
ruleset: belgium-1940
date: 14 May 1940
objectives: [Brussels]
guns: [{at: Brussels, strength: 3}]

# Units that fought on the frontier are listed at full strength, under the same names.
forces:
  german:
    Army: 2-german.csv
  belgian:
    Army: 2-belgian.csv

tables:
  air: {8: nothing, 9: aborted, 12: damaged, 14: eliminated}
  anti_aircraft: {5: 0, 6: 1, 8: 2, 10: 3}
  land: {0: 2R/0, 1: 2/0, 2: 1/0, 3: 1/1, 5: 0/1, 6: 0/1R, 7: 0/2, 8: 0/2R, 9: 0/3R}

terrain:
  clear: {cost: 1}
  forest: {cost: 2, tanks: -2, defenders: 2, bombers: -1}
  city: {cost: 1, tanks: -2, defenders: 2}
  fortress: {cost: 1, tanks: -2, defenders: 2, bombers: -1, ignores_retreat: yes}

countries:
  Belgium: {home_of: belgian}
  Occupied Belgium: {home_of: german}

map:
  size: [6, 4]
  first: [7, 3]
  terrain:
    legend: {.: clear, f: forest, c: city, F: fortress}
    rows:
      - . . . . . .
      - . c c . . c
      - . f . . . .
      - . c . F . .
  regions:
    legend: {B: Belgium, O: Occupied Belgium}
    rows:
      - B B B B O O
      - B B B B O O
      - B B B B O O
      - B B B B B O
  names: {Mechelen: 0803, Brussels: 0804, Leuven: 0904, Wavre: 0905, Namur: 1006, Hannut: 1105, Hasselt: 1204}
  features:
    - {kind: river, label: Dyle, line: [0906, Wavre, Leuven, 0903, Mechelen]}
