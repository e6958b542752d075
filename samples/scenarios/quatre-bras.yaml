# Quatre Bras on the cloth, where France must take the crossroads. docs/rules/tablecloth.md explains the rules and these keys.
# Numbers in comments are rules. The map and the house values are this project's own; a square is about 100 yards.
name: quatre-bras
title: The crossroads at Quatre Bras
ruleset: tablecloth
date: 16 June 1815
first: french           # 2.1

arms:                   # 3.2 movement; 3.4 range, and dice for each stand; 4.6 steadiness
  regular: {movement: 3, range: 3, dice: 1, steadiness: 70}
  trained: {movement: 3, range: 3, dice: 1, steadiness: 80}
  cavalry: {movement: 6, steadiness: 70}
  artillery: {movement: 2, range: 10, dice: 2, steadiness: 70}
  officer: {movement: 6}
drill: {turn: 1, form: 1}                                                # 3.2
fire: {cover_divides_by: 2}                                              # 3.4
melee: {officer: 1, flank: 2, charging_cavalry: 1, defending_cover: 1}   # 4.4: extra dice
reaction: {officer: 20, fall_back: 2}                                    # 4.6
strategy: {within: 2}                                                    # 6.2
victory:
  bounds: 12            # 7.1
  breaks_at_percent: 50
  objectives:           # 7.2: a point is worth one in a hundred of the enemy's stands
    - {at: Quatre Bras, points: 15, held_by: allied}
    - {at: Gémioncourt, points: 5, held_by: allied}

terrain:                # 1.1, 3.2 and 3.4
  - {name: clear, letter: ".", cost: 1}
  - {name: woods, letter: w, cost: 2, cover: yes, screens: yes}
  - {name: village, letter: v, cost: 2, cover: yes, screens: yes}
  - {name: hill, letter: h, cost: 1, high: yes}

map:
  rows:
    - "......................................................"
    - "..........................hhhhhhhh...................."
    - "..vv.....................hhhhhhhhhh..................."
    - "...v.........................hhhhhhh.................."
    - "...........................................vv........."
    - ".........................vvv.........................."
    - "..........................vv.........................."
    - "....................wwww......................wwwww..."
    - "..................wwwwww.....................wwwwwww.."
    - ".................wwwwwww.v.....................wwwwww."
    - "................wwwwwww..........................wwww."
    - "...............wwwwwwww.....hhhhhhhhh................."
    - "..............wwwwwwww.......hhhhhhhhh................"
    - "..............wwwwwww................................."
    - ".............wwwwwww.................................."
    - ".............wwwwww...............................vv.."
    - "............wwwwww.................................v.."
    - "............wwwww..........vv........................."
    - ".............www...........v..............vv.........."
    - "..........................................vv.........."
    - "......................................................"
    - "...........v.........................................."
    - "......................................................"
    - ".....................hhhhhh.........v................."
    - "..............vv....hhhhhhhhhhhhhhh..................."
    - "..............v.......hhhhhhhhhhhhhhh................."
    - "...........................hhhhhhhhh...wwwwww........."
    - "......................................wwwwwwwww......."
    - ".....................................wwwwwwwwwww......"
    - ".....................................wwwwwwwwwwww....."
    - "......................................wwwwwwwwwww....."
    - ".......................................wwwwwwwww......"
    - ".........................hhhhhh.........wwwwwww......."
    - "..........................................wwww........"
    - "..........................vvv........................."
    - "..........................vvv........................."
  names:
    Quatre Bras: AA6
    La Bergerie: Z10
    Bossu Wood: S13
    Gémioncourt: AB18
    Piraumont: AQ19
    Thyle: AY16
    Sart-Dames-Avelines: AR5
    Hautain-le-Val: C3
    Petit Pierrepont: L22
    Grand Pierrepont: O25
    Lairalle: AK24
    Delhutte Wood: AR30
    Frasnes: AB35
  features:
    - {kind: major road, label: Brussels to Charleroi, line: [AA1, AA6, AA18, AA28, AB36]}
    - {kind: major road, label: Nivelles to Namur, line: [A2, N4, AA6, AK11, AS14, BB19]}
    - {kind: river, label: Gémioncourt brook, line: [T17, AB17, AJ17, AP16, AX15]}

armies:
  french:
    edge: south
    commands:
      - name: Left
        units:
          - {name: Bauduin, label: Bauduin's light infantry, arm: trained, stands: 5, at: S27}
          - {name: Soye, label: Soye's line infantry, arm: regular, stands: 5, at: S30}
          - {name: Jamin, label: Jamin's light infantry, arm: trained, stands: 4, at: X25}
          - {name: Gauthier, label: Gauthier's line infantry, arm: regular, stands: 4, at: X27}
          - {name: Reille, label: General Reille, arm: officer, grade: 30, at: X25}
      - name: Right
        units:
          - {name: Pelletier, label: Pelletier's guns, arm: artillery, stands: 3, at: AD25}
          - {name: Husson, label: Husson's light infantry, arm: trained, stands: 4, at: AH24}
          - {name: Campi, label: Campi's line infantry, arm: regular, stands: 4, at: AN24}
          - {name: Ney, label: Marshal Ney, arm: officer, grade: 40, at: AD27}
      - name: Horse
        units:
          - {name: Huber, label: Huber's chasseurs, arm: cavalry, stands: 4, at: AT24}
          - {name: Wathiez, label: Wathiez's lancers, arm: cavalry, stands: 4, at: AH29}
          - {name: Guiton, label: Guiton's cuirassiers, arm: cavalry, stands: 4, at: AA31, in: column}
          - {name: Kellermann, label: General Kellermann, arm: officer, grade: 20, at: AA31}
  allied:
    edge: north
    commands:
      - name: Netherlands
        units:
          - {name: Bijlandt, label: Bijlandt's Dutch and Belgians, arm: regular, stands: 5, at: AA16}
          - {name: Weimar, label: Saxe-Weimar's Nassauers, arm: regular, stands: 5, at: Q16}
          - {name: Stevenart, label: Stevenart's and Bijleveld's guns, arm: artillery, stands: 3, at: AF13}
          - {name: Merlen, label: Van Merlen's light cavalry, arm: cavalry, stands: 3, at: AA12}
          - {name: Orange, label: The Prince of Orange, arm: officer, grade: 20, at: AA16}
      - name: Fifth
        units:
          - {name: Kempt, label: Kempt's British, arm: trained, stands: 4, at: AM12}
          - {name: Pack, label: Pack's Highlanders, arm: trained, stands: 4, at: AG9}
          - {name: Best, label: Best's Hanoverians, arm: regular, stands: 4, at: AQ11}
          - {name: Picton, label: General Picton, arm: officer, grade: 30, at: AM12}
      - name: Reserve
        units:
          - {name: Specht, label: Specht's Brunswickers, arm: regular, stands: 4, at: AA4, in: column}
          - {name: Cramm, label: Cramm's Brunswick hussars, arm: cavalry, stands: 3, at: AE6}
          - {name: Maitland, label: Maitland's Guards, arm: trained, stands: 4, at: V5}
          - {name: Wellington, label: The Duke of Wellington, arm: officer, grade: 40, at: Y5}
