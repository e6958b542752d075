# The first of two linked battles; docs/scenarios.md shows how its losses start the second.
name: frontier
title: 'May 1940, first battle: the forts on the Meuse'
ruleset: belgium-1940
date: 10 May 1940
objectives: [Liège, Hasselt]
guns: [{at: Liège, strength: 2}]

forces:
  german:
    Army: 1-german.csv
  belgian:
    Army: 1-belgian.csv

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
  Germany: {home_of: german}

map:
  size: [5, 4]
  first: [11, 3]
  terrain:
    legend: {.: clear, f: forest, c: city, F: fortress}
    rows:
      - . . . . .
      - . c . . .
      - . . F . c
      - . . F f f
  regions:
    legend: {B: Belgium, G: Germany}
    rows:
      - B B B B G
      - B B B B G
      - B B B B G
      - B B B B B
  names: {Hannut: 1105, Hasselt: 1204, Eben-Emael: 1305, Liège: 1306, Aachen: 1505}
  features:
    - {kind: river, label: Meuse, line: [1106, 1206, Liège, Eben-Emael, 1404, 1403]}
