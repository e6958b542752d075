# A first game in six mails: an invented fight for Los Arapiles, with the units of the worked examples.
# The rules are in docs/rules/grand-tactical.md.
name: grand-tactical-small
title: Los Arapiles, 22 July 1812
ruleset: grand-tactical

turns: [4 pm, 4.40 pm, 5.20 pm]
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
  size: [9, 8]
  hexes_in: rows
  terrain:
    legend: {.: clear, h: hill, w: woods, v: village}
    rows:
      - . . . . . . . . .
      - . . . . . h h . .
      - . . . . . . . . .
      - . . . . . v . . .
      - . . . . . . . . .
      - . . . . . . . . .
      - . . h h h . . . w
      - . . . h . . . w w
  names: {Teso de San Miguel: 0602, Los Arapiles: 0604, Monte de Azán: 0407}
  features:
    - {kind: road, label: to Salamanca, line: [0501, 0503, Los Arapiles, 0706, 0708]}

victory: # rule 6.1
  breaks_at_one_in: 3
  points_an_element: 1
  objectives:
    - {at: Los Arapiles, points: 4, held_by: allied}
    - {at: Monte de Azán, points: 2, held_by: french}

armies:
  french:
    facing: north
    divisions:
      - name: Maucune Division
        general: {name: Maucune, at: 0507}
        units:
          - {name: Arnaud, elements: 5, sk: 2, at: 0507}
          - {name: Montfort, elements: 4, sk: 2, at: 0407}
          - {name: Art5, label: Maucune's guns, arm: artillery, at: Monte de Azán}
      - name: Clausel Division
        general: {name: Clausel, at: 0707}
        units:
          - {name: Berlier, elements: 4, sk: 2, at: 0707}
          - {name: Barbot, elements: 4, sk: 2, at: 0607}
      - name: Boyer Division
        general: {name: Boyer, at: 0708}
        units:
          - {name: Dragoons, arm: cavalry, elements: 3, at: 0708}
          - {name: Chasseurs, arm: cavalry, elements: 2, at: 0308}
  allied:
    facing: south
    divisions:
      - name: 5th Division
        general: {name: Leith, at: 0404}
        units:
          - {name: Greville, elements: 4, sk: 2, at: 0404}
          - {name: Spry, label: Spry's Portuguese, elements: 4, sk: 2, at: 0504}
          - {name: Pringle, elements: 2, sk: 2, at: Los Arapiles}
          - {name: Lawson, label: Lawson's guns, arm: artillery, at: 0504}
      - name: Cavalry Division
        general: {name: Cotton, at: 0303}
        units:
          - {name: G Anson, label: light dragoons, arm: cavalry, elements: 3, at: 0302}
          - {name: Le Marchant, label: heavy dragoons, arm: cavalry, elements: 3, quality: 1, at: 0303}
      - name: Spanish Division
        general: {name: España, at: 0704}
        units:
          - {name: Bradford, label: Bradford's Portuguese, elements: 4, sk: 1, at: 0704}
          - {name: Princesa, label: Spanish infantry, elements: 3, sk: 1, quality: -1, at: 0803}
