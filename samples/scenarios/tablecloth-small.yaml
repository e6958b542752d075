# Three bounds on a corner of the cloth. docs/rules/tablecloth.md explains the rules and these keys.
# Numbers in comments are rules. The map and the house values are this project's own.
name: tablecloth-small
title: The farm of Gémioncourt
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
victory: {bounds: 3, breaks_at_percent: 50}                              # 7.1

terrain:                # 1.1, 3.2 and 3.4
  - {name: clear, letter: ".", cost: 1}
  - {name: woods, letter: w, cost: 2, cover: yes, screens: yes}
  - {name: village, letter: v, cost: 2, cover: yes, screens: yes}
  - {name: hill, letter: h, cost: 1, high: yes}

map:
  rows:
    - ".................."
    - ".................."
    - "www.........hhhh.."
    - "www.........hhhhh."
    - "ww................"
    - "ww......vv........"
    - "w................."
    - ".................."
    - ".................."
    - ".................."
    - ".................."
    - ".................."
    - "....hhhhh........."
    - ".....hhhhh........"
    - ".................."
    - ".................."
  names: {Gémioncourt: I6, Bossu Wood: A4}
  features:
    - {kind: major road, label: Brussels to Charleroi, line: [H1, H16]}

armies:
  french:
    edge: south
    commands:
      - name: Vanguard
        units:
          - {name: Jamin, label: Jamin's light infantry, arm: trained, stands: 4, at: E11}
          - {name: Gauthier, label: Gauthier's line infantry, arm: regular, stands: 4, at: H11}
          - {name: Wathiez, label: Wathiez's lancers, arm: cavalry, stands: 3, at: N13}
          - {name: Soye, label: Soye's line infantry, arm: regular, stands: 4, at: C16}
          - {name: Ney, label: Marshal Ney, arm: officer, grade: 40, at: H11}
          - {name: Reille, label: General Reille, arm: officer, grade: 30, at: C16}
  allied:
    edge: north
    commands:
      - name: Netherlands
        units:
          - {name: Weimar, label: Saxe-Weimar's Nassauers, arm: regular, stands: 4, at: F6}
          - {name: Bijlandt, label: Bijlandt's Dutch and Belgians, arm: regular, stands: 5, at: J6}
          - {name: Stevenart, label: Stevenart's guns, arm: artillery, stands: 3, at: O3}
          - {name: Kempt, label: Kempt's British, arm: trained, stands: 4, at: K1}
          - {name: Orange, label: The Prince of Orange, arm: officer, grade: 20, at: J6}
          - {name: Picton, label: General Picton, arm: officer, grade: 30, at: K1}
