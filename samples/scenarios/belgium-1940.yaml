# One German move against Belgium. The rules, and the meaning of each key, are in docs/rules/belgium-1940.md.
name: belgium-1940
title: Belgium 1940
ruleset: belgium-1940
date: 10 May 1940

options:
  neutrality: no      # 1.4: yes closes the countries that are marked neutral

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
  sea: {impassable: yes}

countries:
  Belgium: {home_of: belgian}
  Germany: {home_of: german}
  Netherlands: {neutral: yes}
  France: {neutral: yes}
  Luxembourg: {}
  Waters: {}

# The formations are those of May 1940, though not all of them. Their values are house values.
forces:
  german:
    Mobile troops:
      - {name: 3Pz, label: 3rd Panzer Division, arm: tank, values: 7-6-11, at: 1504}
      - {name: 4Pz, label: 4th Panzer Division, arm: tank, values: 7-6-11, at: 1504}
      - {name: 5Pz, label: 5th Panzer Division, arm: tank, values: 6-5-11, at: Aachen}
      - {name: 7Pz, label: 7th Panzer Division, arm: tank, values: 6-5-11, at: Aachen}
      - {name: 9Pz, label: 9th Panzer Division, arm: tank, values: 6-5-11, at: 1503}
      - {name: 20Mot, label: 20th Motorised Division, values: 5-5-10, at: 1504}
      - {name: 29Mot, label: 29th Motorised Division, values: 5-5-10, at: 1503}
    Infantry:
      - {name: 14Inf, label: 14th Infantry Division, values: 5-4-6, at: 1503}
      - {name: 18Inf, label: 18th Infantry Division, values: 5-4-6, at: Aachen}
      - {name: 19Inf, label: 19th Infantry Division, values: 5-4-6, at: 1603}
      - {name: 30Inf, label: 30th Infantry Division, values: 5-4-6, at: 1602}
      - {name: 31Inf, label: 31st Infantry Division, values: 5-4-6, at: 1604}
      - {name: 269Inf, label: 269th Infantry Division, values: 4-4-6, at: 1605}
    Luftwaffe:
      - {name: JG26, label: Bf 109 fighters, arm: fighter, air: 6, range: 9, at: 1603}
      - {name: JG27, label: Bf 109 fighters, arm: fighter, air: 6, range: 9, at: 1603}
      - {name: ZG26, label: Bf 110 fighters, arm: fighter, air: 4, range: 12, at: 1704}
      - {name: StG2, label: Ju 87 Stukas, arm: bomber, air: 2, tactical: 4, at: 1704}
      - {name: StG77, label: Ju 87 Stukas, arm: bomber, air: 2, tactical: 4, at: 1705}
      - {name: KG77, label: Do 17 bombers, arm: bomber, air: 3, tactical: 3, at: 1703}
  belgian:
    Army:
      - {name: 2DI, label: 2nd Division, values: 3-4-4, at: Liège}
      - {name: 4DI, label: 4th Division, values: 3-5-4, at: Hasselt}
      - {name: 5DI, label: 5th Division, values: 3-5-4, at: Brussels}
      - {name: 6DI, label: 6th Division, values: 3-5-4, at: 1103}
      - {name: 7DI, label: 7th Division, values: 2-3-4, at: Eben-Emael}
      - {name: 8DI, label: 8th Division, values: 2-4-4, at: Namur}
      - {name: 10DI, label: 10th Division, values: 3-5-4, at: Leuven}
      - {name: 13DI, label: 13th Division, values: 3-5-4, at: Antwerp}
      - {name: 14DI, label: 14th Division, values: 2-4-4, at: 1102}
      - {name: 18DI, label: 18th Division, values: 2-4-4, at: Turnhout}
      - {name: ChA, label: 1st Chasseurs Ardennais, values: 3-3-6, at: Bastogne}
      - {name: Cav, label: 2nd Cavalry Division, arm: cavalry, values: 2-2-8, at: 1104}
    Aéronautique Militaire:
      - {name: Hurricanes, label: Hurricane fighters, arm: fighter, air: 5, range: 6, at: 1104}
      - {name: Fiats, label: CR.42 fighters, arm: fighter, air: 3, range: 5, at: 0805}
      - {name: Battles, label: Battle bombers, arm: bomber, air: 1, tactical: 2, at: 0603}

# A hex is 20 km across.
map:
  size: [17, 11]
  terrain:
    legend: {.: clear, r: rough, f: forest, c: city, F: fortress, s: sea}
    rows:
      - s s s s s s . . . . . . . . . . .
      - s . . . . . . c . . . f . . . . .
      - . . . . c . . . . . . . . . . . .
      - . . . . . . . c . . . . . c . . .
      - . . . . . . . . . . . . F . c . .
      - . . c . . . . c . F . . F r f f r
      - . . . . . . . . . r r r r f f f f
      - . . . . . . . r r f r f f f f f f
      - . . . . . . . f f f f f f r r r r
      - . . . . . . . . . f f f f r r r c
      - . . . . . . . . . . . r f r . . .
  regions:
    legend: {B: Belgium, G: Germany, N: Netherlands, F: France, L: Luxembourg, w: Waters}
    rows:
      - w w w w w w N N N B N N N N N G G
      - w B B B N B N B B B B B N N N G G
      - B B B B B B B B B B B B B N G G G
      - B B B B B B B B B B B B B N G G G
      - F F B B B B B B B B B B B B G G G
      - F F F B B B B B B B B B B B B G G
      - F F F F F F B B B B B B B B B B G
      - F F F F F F F B B F B B B L B G G
      - F F F F F F F B B B B B B L L G G
      - F F F F F F F F F F B B B L L L G
      - F F F F F F F F F F F F B B L L G
  names:                # the first name of a hex is the one on the map
    {Antwerp: 0802, Antwerpen: 0802, Anvers: 0802, Brussels: 0804, Brussel: 0804, Bruxelles: 0804,
     Ostend: 0202, Bruges: 0302, Ghent: 0503, Lille: 0306, Mons: 0606, Mechelen: 0803, Charleroi: 0806,
     Leuven: 0904, Turnhout: 1001, Gembloux: 0906, Namur: 1006, Dinant: 1007, Sedan: 1010, Hannut: 1105,
     Hasselt: 1204, Eindhoven: 1201, Eben-Emael: 1305, Liège: 1306, Bastogne: 1309, Maastricht: 1404,
     Arlon: 1411, Aachen: 1505, St Vith: 1508, Trier: 1710}
  features:
    - {kind: river, label: Meuse, line: [Sedan, 0909, 1008, Dinant, Namur, 1107, 1206, Liège, Eben-Emael, Maastricht, 1403, 1402, 1502, 1501]}
    - {kind: river, label: Sambre, line: [0707, Charleroi, 0907, Namur]}
    - {kind: river, label: Scheldt, line: [0406, 0405, 0504, Ghent, 0603, 0703, Antwerp, 0702, 0601]}
    - {kind: river, label: Albert Canal, line: [Eben-Emael, Hasselt, 1103, 1002, 0902, Antwerp]}
    - {kind: river, label: Dyle, line: [0905, Leuven, Mechelen]}
