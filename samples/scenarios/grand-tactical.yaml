# Salamanca from about 2 pm, as Marmont's left strings out along the Monte de Azán. The rules are in
# docs/rules/grand-tactical.md. A hex is about 550 metres. Foy, and the 1st and Light Divisions that watched him,
# are off the map to the north-east. Strengths are rounded to whole elements, and positions to the hex.
name: grand-tactical
title: Salamanca, 22 July 1812
ruleset: grand-tactical

turns: [2 pm, 2.40 pm, 3.20 pm, 4 pm, 4.40 pm, 5.20 pm, 6 pm, 6.40 pm, 7.20 pm, 8 pm]
first: french

terrains: # rules 2.2, 2.4, 3.3 and 4.4
  - {name: clear}
  - {name: hill, height: 1}
  - {name: ridge, height: 2}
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
  size: [15, 15]
  hexes_in: rows
  terrain:
    legend: {.: clear, h: hill, R: ridge, w: woods, v: village}
    rows:
      - v . . . . . . . . . . h . . .
      - . . . . . . . . . . . h h . .
      - w w . . . . . v . . . h h . .
      - w . . . . . . . . . . h . . .
      - . w . . . . . . . . . h . . .
      - . . . . . . . h h . . . . . h
      - . . . . . . . . h . . R . . h
      - . . . . . . . . v . . . . . .
      - . . . h . . . . . . . . . . w
      - . v . h h . . . . . . R . . w
      - . . . . h h h h h h . . . . w
      - . . . . . h h h h . . . h w w
      - . . . . . . w w . . . h h w w
      - . . . . w w w w w w h h w w w
      - . . . w w w w w w w w w w w w
  names:
    Aldeatejada: 0101
    Las Torres: 0803
    Teso de San Miguel: 0907
    Lesser Arapile: 1207
    Los Arapiles: 0908
    Pico de Miranda: 0409
    Miranda de Azán: 0210
    Greater Arapile: 1210
    Monte de Azán: 0811
    El Sierro: 1313
  features:
    - {kind: river, label: Zurguén, line: [0201, 0303, 0305, 0207, 0209, 0110, 0213]}
    - {kind: road, label: to Salamanca, line: [0701, Las Torres, 0705, 0807, Los Arapiles, 1109, 1111, 1212, 1515]}

victory: # rule 6.1
  breaks_at_one_in: 3
  points_an_element: 1
  objectives:
    - {at: Greater Arapile, points: 4, held_by: french}
    - {at: Monte de Azán, points: 3, held_by: french}
    - {at: Pico de Miranda, points: 2}
    - {at: Los Arapiles, points: 3, held_by: allied}
    - {at: Lesser Arapile, points: 4, held_by: allied}

# A brigade with no known commander goes by the number of its first regiment.
armies:
  french:
    facing: north
    divisions:
      - name: Thomières Division
        general: {name: Thomières, at: 0611}
        facing: northwest
        units:
          - {name: 101e, elements: 3, sk: 1, at: 0611}
          - {name: Bonté, elements: 3, sk: 2, at: 0711}
      - name: Maucune Division
        general: {name: Maucune, at: 0811}
        units:
          - {name: Arnaud, elements: 4, sk: 2, at: 0811}
          - {name: Montfort, elements: 3, sk: 2, at: 0911}
          - {name: Art5, label: Maucune's guns, arm: artillery, at: 0911}
      - name: Clausel Division
        general: {name: Clausel, also: Clauzel, at: 1012}
        units:
          - {name: Berlier, elements: 4, sk: 2, at: 1012}
          - {name: Barbot, elements: 4, sk: 2, at: 1112}
          - {name: Art2, label: Clausel's guns, arm: artillery, at: 1112}
      - name: Bonet Division
        general: {name: Bonet, also: Bonnet, at: 1211}
        units:
          - {name: 120e, elements: 4, sk: 2, at: Greater Arapile}
          - {name: Gautier, elements: 5, sk: 2, at: 1211}
          - {name: Art8, label: Bonet's guns, arm: artillery, at: Greater Arapile}
      - name: Brennier Division
        general: {name: Brennier, at: 1014}
        units:
          - {name: Taupin, elements: 4, sk: 2, at: 1014}
          - {name: 22e, elements: 2, sk: 1, at: 0914}
      - name: Sarrut Division
        general: {name: Sarrut, at: 1314}
        units:
          - {name: Fririon, elements: 5, sk: 2, at: 1314}
          - {name: 4e Léger, elements: 2, sk: 2, at: 1414}
      - name: Ferey Division
        general: {name: Ferey, at: 1512}
        facing: northwest
        units:
          - {name: Menne, elements: 4, sk: 2, at: 1512}
          - {name: 47e, elements: 3, sk: 1, at: 1513}
      - name: Curto Division
        general: {name: Curto, at: 0512}
        facing: northwest
        units:
          - {name: Hussars, label: Curto's first brigade, arm: cavalry, elements: 2, at: 0512}
          - {name: Chasseurs, label: Curto's second brigade, arm: cavalry, elements: 2, at: 0613}
      - name: Boyer Division
        general: {name: Boyer, at: 1312}
        units:
          - {name: Dragoons, label: Boyer's dragoons, arm: cavalry, elements: 3, at: 1312}
  allied:
    facing: south
    divisions:
      - name: 3rd Division
        general: {name: Pakenham, at: 0204}
        units:
          - {name: Wallace, elements: 3, sk: 2, quality: 1, at: 0204}
          - {name: Power, label: Power's Portuguese, elements: 3, sk: 2, at: 0303}
          - {name: Campbell, elements: 3, sk: 2, at: 0304}
          - {name: D'Urban, label: Portuguese dragoons, arm: cavalry, elements: 1, at: 0105}
          - {name: Arentschildt, label: light cavalry, arm: cavalry, elements: 2, at: 0104}
          - {name: Douglas, label: Douglas's guns, arm: artillery, at: 0304}
      - name: 5th Division
        general: {name: Leith, at: 0706}
        units:
          - {name: Greville, elements: 4, sk: 2, at: 0706}
          - {name: Pringle, elements: 3, sk: 2, at: 0806}
          - {name: Spry, label: Spry's Portuguese, elements: 3, sk: 2, at: 0805}
          - {name: Lawson, label: Lawson's guns, arm: artillery, at: 0806}
      - name: 4th Division
        general: {name: Cole, at: Teso de San Miguel}
        units:
          - {name: Ellis, label: the Fusiliers, elements: 2, sk: 2, quality: 1, at: Los Arapiles}
          - {name: Stubbs, label: Stubbs's Portuguese, elements: 3, sk: 2, at: Teso de San Miguel}
          - {name: W Anson, elements: 2, sk: 2, at: Lesser Arapile}
          - {name: Pack, label: Pack's Portuguese, elements: 3, sk: 2, at: 1107}
          - {name: Sympher, label: Sympher's guns, arm: artillery, at: Lesser Arapile}
      - name: 6th Division
        general: {name: Clinton, at: 1005}
        units:
          - {name: Hulse, elements: 2, sk: 2, quality: 1, at: 1005}
          - {name: Hinde, elements: 2, sk: 2, at: 1105}
          - {name: Rezende, label: Rezende's Portuguese, elements: 4, sk: 2, at: 1004}
      - name: 7th Division
        general: {name: Hope, at: 0804}
        units:
          - {name: Halkett, elements: 2, sk: 3, at: 0804}
          - {name: Bernewitz, elements: 2, sk: 2, at: 0904}
          - {name: Collins, label: Collins's Portuguese, elements: 3, sk: 2, at: 0903}
      - name: Cavalry Division
        general: {name: Cotton, at: 0604}
        units:
          - {name: Le Marchant, label: heavy dragoons, arm: cavalry, elements: 2, quality: 1, at: 0604}
          - {name: G Anson, label: light dragoons, arm: cavalry, elements: 2, at: 0504}
      - name: Spanish Division
        general: {name: España, at: 0602}
        units:
          - {name: Bradford, label: Bradford's Portuguese, elements: 3, sk: 1, at: 0703}
          - {name: Princesa, label: Spanish infantry, elements: 3, sk: 1, quality: -1, at: 0602}
          - {name: Sevilla, label: Spanish infantry, elements: 2, sk: 1, quality: -1, at: 0702}
