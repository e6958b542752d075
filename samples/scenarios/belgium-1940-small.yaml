# The north-east corner of belgium-1940, with a third of its units: a first game, in about six mails.
name: belgium-1940-small
title: 'Belgium 1940: past the forts of Liège'
ruleset: belgium-1940
date: 10 May 1940

options:
  neutrality: yes     # 1.4: closes the countries that are marked neutral

objectives: [Brussels, Antwerp]
guns:                 # 3.4
  - {at: Brussels, strength: 3}
  - {at: Antwerp, strength: 2}

# Each result holds from its total up to the next. The first holds for lower totals too.
tables:
  air: {8: nothing, 9: aborted, 12: damaged, 14: eliminated}                              # 3.3
  anti_aircraft: {5: 0, 6: 1, 8: 2, 10: 3}                                                # 3.4
  land: {0: 2R/0, 1: 2/0, 2: 1/0, 3: 1/1, 5: 0/1, 6: 0/1R, 7: 0/2, 8: 0/2R, 9: 0/3R}      # 4.2

terrain:              # 2.5
  clear: {cost: 1}
  rough: {cost: 2, tanks: -2}
  forest: {cost: 2, tanks: -2, defenders: 2, bombers: -1}
  city: {cost: 1, tanks: -2, defenders: 2}
  fortress: {cost: 1, tanks: -2, defenders: 2, bombers: -1, ignores_retreat: yes}

countries:
  Belgium: {home_of: belgian}
  Germany: {home_of: german}
  Netherlands: {neutral: yes}

forces:
  german:
    Army:
      - {name: 3Pz, label: 3rd Panzer Division, arm: tank, values: 7-6-11, at: Aachen}
      - {name: 4Pz, label: 4th Panzer Division, arm: tank, values: 7-6-11, at: Aachen}
      - {name: 9Pz, label: 9th Panzer Division, arm: tank, values: 6-5-11, at: Aachen}
      - {name: 20Mot, label: 20th Motorised Division, values: 5-5-10, at: 1504}
      - {name: 18Inf, label: 18th Infantry Division, values: 5-4-6, at: 1504}
    Luftwaffe:
      - {name: JG27, label: Bf 109 fighters, arm: fighter, air: 6, range: 9, at: 1503}
      - {name: StG2, label: Ju 87 Stukas, arm: bomber, air: 2, tactical: 4, at: 1504}
  belgian:
    Army:
      - {name: 2DI, label: 2nd Division, values: 3-4-4, at: Liège}
      - {name: 4DI, label: 4th Division, values: 3-4-4, at: Hasselt}
      - {name: 5DI, label: 5th Division, values: 3-4-4, at: Brussels}
      - {name: 7DI, label: 7th Division, values: 2-3-4, at: Eben-Emael}
      - {name: 13DI, label: 13th Division, values: 2-3-4, at: Antwerp}
    Aéronautique Militaire:
      - {name: Fiats, label: CR.42 fighters, arm: fighter, air: 3, range: 5, at: 0805}

# A hex is 20 km across, and has the number that it has on the full map.
map:
  size: [9, 5]
  first: [7, 2]
  terrain:
    legend: {.: clear, r: rough, f: forest, c: city, F: fortress}
    rows:
      - . c . . . f . . .
      - . . . . . . . . .
      - . c . . . . . c .
      - . . . . . . F . c
      - . c . F . . F r f
  regions:
    legend: {B: Belgium, G: Germany, N: Netherlands}
    rows:
      - N B B B B B N N N
      - B B B B B B B N G
      - B B B B B B B N G
      - B B B B B B B B G
      - B B B B B B B B B
  names:
    {Antwerp: 0802, Brussels: 0804, Mechelen: 0803, Charleroi: 0806, Leuven: 0904, Namur: 1006, Hannut: 1105,
     Hasselt: 1204, Eben-Emael: 1305, Liège: 1306, Maastricht: 1404, Aachen: 1505}
  features:
    - {kind: river, label: Meuse, line: [Namur, 1106, 1206, Liège, Eben-Emael, Maastricht, 1403, 1402, 1502]}
    - {kind: river, label: Albert Canal, line: [Eben-Emael, Hasselt, 1103, 1002, 0902, Antwerp]}
