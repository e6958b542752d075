# Quatre Bras from about 2 pm. The Allies hold the crossroads and win if they keep it, so Ney must attack before their
# columns come up. The rules are in docs/rules/grand-tactical.md. A hex is about 450 metres. Strengths and positions are
# approximate, and troops that came later in the day start at the edge of the map.
name: quatre-bras
title: Quatre Bras, 16 June 1815
ruleset: grand-tactical

turns: [2 pm, 3 pm, 4 pm, 5 pm, 6 pm, 7 pm, 8 pm, 9 pm]
first: french

terrains: # rules 2.2, 2.4, 3.3 and 4.4
  - {name: clear}
  - {name: hill, height: 1}
  - {name: woods, cost: 2, combat: -1, blocks_sight: true}
  - {name: village, cost: 2, combat: -2, blocks_sight: true, cover: true}
uphill: {cost: 2, combat: -1}

arms: # rules 1.1, 2.2 to 2.4, 3.2, 4.9 and 5.2
  infantry: {men: 750, movement: 2, against_square: 1}
  cavalry: {men: 500, movement: 3, against_square: -3, stops_skirmishers_within: 1}
  artillery: {movement: 2, against_square: 1, dice: 2, hits_on: [3, 2, 1, 1], defends_at: 2}
  general: {movement: 4, commands_within: 4, successor_after: 1}
fewest_attack_dice: 2 # rule 4.2

map:
  size: [13, 13]
  hexes_in: rows
  terrain:
    legend: {.: clear, h: hill, w: woods, v: village}
    rows:
      - . . . . . . . . . . . . .
      - . . . . . . . . . . . . .
      - v . . . . . . h h . . . .
      - . . . . . . . . . . v . .
      - . . . . . . v . . . . . .
      - . . . w w . . . . . . w w
      - . . . w w . . . . . . . .
      - . . w w . . v . . . . . v
      - . . . w . . . . . . v . .
      - . . v . . . . . . . . . .
      - . . . . . h h h . . w w .
      - . . . . . . . . . w w w .
      - . . . . . . v . . . w . .
  names:
    Hautain-le-Val: 0103
    Sart-Dames-Avelines: 1104
    Quatre Bras: 0705
    Bossu Wood: 0407
    Gémioncourt: 0708
    Thyle: 1308
    Piraumont: 1109
    Pierrepont: 0310
    Delhutte Wood: 1112
    Frasnes: 0713
  features:
    - {kind: road, label: Brussels to Charleroi, line: [0701, 0703, Quatre Bras, 0707, 0709, 0711, Frasnes]}
    - {kind: road, label: Nivelles to Namur, line: [Hautain-le-Val, 0404, Quatre Bras, 1006, Thyle]}

victory: # rule 6.1
  breaks_at_one_in: 3
  points_an_element: 1
  objectives:
    - {at: Quatre Bras, points: 8, held_by: allied}
    - {at: Gémioncourt, points: 2, held_by: allied}
    - {at: Frasnes, points: 2, held_by: french}

armies:
  french:
    facing: north
    divisions:
      - name: Bachelu Division
        general: {name: Bachelu, at: 0910}
        units:
          - {name: Husson, elements: 3, sk: 2, at: 0910}
          - {name: Campi, elements: 3, sk: 2, at: 1010}
          - {name: Art5, label: Bachelu's guns, arm: artillery, at: 0910}
      - name: Foy Division
        general: {name: Foy, at: 0711}
        units:
          - {name: Gauthier, elements: 3, sk: 2, at: 0811}
          - {name: Jamin, elements: 4, sk: 2, at: 0711}
          - {name: Art9, label: Foy's guns, arm: artillery, at: 0711}
      - name: Jérôme Division
        general: {name: Jérôme, at: 0512}
        units:
          - {name: Bauduin, elements: 5, sk: 3, at: 0512}
          - {name: Soye, elements: 5, sk: 2, at: 0612}
          - {name: Art6, label: Jérôme's guns, arm: artillery, at: 0612}
      - name: Piré Division
        general: {name: Piré, at: 1110}
        units:
          - {name: Huber, label: Huber's chasseurs, arm: cavalry, elements: 2, at: 1210}
          - {name: Wathiez, label: Wathiez's lancers, arm: cavalry, elements: 2, quality: 1, at: 1110}
      - name: Kellermann Division
        general: {name: Kellermann, at: Frasnes}
        units:
          - {name: Guiton, label: Guiton's cuirassiers, arm: cavalry, elements: 2, quality: 1, at: Frasnes}
  allied:
    facing: south
    divisions:
      - name: Netherlands Division
        general: {name: Perponcher, at: Quatre Bras}
        units:
          - {name: Bijlandt, label: Bijlandt's Dutch and Belgians, elements: 4, sk: 1, at: Gémioncourt}
          - {name: Weimar, label: Saxe-Weimar's Nassauers, elements: 4, sk: 1, at: 0507}
          - {name: Nassau, label: the Orange-Nassau regiment, elements: 3, sk: 1, at: Quatre Bras}
          - {name: Stevenart, label: Stevenart's guns, arm: artillery, at: Quatre Bras}
          - {name: Merlen, label: Van Merlen's light cavalry, arm: cavalry, elements: 2, at: 0504}
      - name: 5th Division
        general: {name: Picton, at: 0703}
        units:
          - {name: Kempt, elements: 3, sk: 2, quality: 1, at: 0703}
          - {name: Pack, label: Pack's Highlanders, elements: 3, sk: 2, at: 0702}
          - {name: Best, label: Best's Hanoverians, elements: 3, sk: 1, at: 0802}
          - {name: Rogers, label: Rogers's guns, arm: artillery, at: 0702}
      - name: Brunswick Division
        general: {name: Brunswick, at: 0701}
        units:
          - {name: Specht, label: Specht's Brunswickers, elements: 4, sk: 1, at: 0701}
          - {name: Cramm, label: Cramm's Brunswick hussars, arm: cavalry, elements: 2, at: 0801}
      - name: 3rd Division
        general: {name: Alten, at: 0101}
        units:
          - {name: Halkett, elements: 3, sk: 2, at: 0101}
          - {name: Hanover, also: Kielmansegge, label: Kielmansegge's Hanoverians, elements: 4, sk: 1, at: 0102}
