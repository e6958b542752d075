# A drill ground with square numbers. The blocks are parked along its edges, in the order of their handles:
# red1 to red9 are 1F 2F 3F Gds Jag RA LD 4F 5F, and blue1 to blue8 are 1VA 2VA 3VA Pott Art Rif 1PA 2PA.
name: drill
ruleset: brandywine
turns: 3
first: Cornwallis
options:
  terrain-by-kind: yes   # 4.2

# Lengths are in yards.
tables:
  block: {width: 111, depth: 40}
  moves: {foot: 1320, mounted: 1980}
  road factor: 2
  arc: 45
  ranges: {command: 660, field of fire: 440, artillery: 1320, light fire: 440,
           ford: 100, roadside: 320, road control: 880}
  dice: {combat: 3, bombardment: 3, light fire: 2}
  needs: {hit: 4, turn order: 4}
  modifiers: {cover: -1, flank attack: 1, flanked: -1, light target: -1, return fire: -1}
  points: {block: 1, road: 3, army: 1}
  defeat: {british: 5, american: 5}
map:
  width: 8000
  height: 8000
  grid: 440
  terrain:
    woods: {slows: yes, hides: yes, cover: yes}
    hill: {slows: yes, hides: yes, cover: from outside}
  features:
    - {kind: river, line: [[1000, 0], [1000, 8000]]}
    - {kind: ford, label: The Ford, at: [1000, 4000]}
    - {kind: major road, line: [[0, 4000], [4000, 4000], [8000, 4000]]}
    - {kind: road, line: [[4000, 4000], [4000, 7000]]}
    - {kind: woods, area: [[6000, 2000], [7000, 2000], [7000, 2200], [6000, 2200]]}
    - {kind: hill, area: [[6000, 2400], [7000, 2400], [7000, 3000], [6000, 3000]]}
commands:
  - name: Cornwallis
    seat: british
    commander: yes
    at: 3000/2000
    brigades:
      - {name: Line, at: 2000/100, blocks: {1F: 1st Foot, 2F: 2nd Foot, 3F: 3rd Foot}}
      - {name: Guards, quality: elite, at: 2400/100, blocks: {Gds: Guards}}
      - {name: Jägers, light: yes, at: 2600/100, blocks: {Jag: Jägers}}
      - {name: Guns, kind: artillery, at: 2800/100, blocks: {RA: Guns}}
      - {name: Horse, kind: cavalry, at: 3000/100, blocks: {LD: Dragoons}}
  - name: Grey
    seat: british
    under: Cornwallis
    at: 3400/100
    brigades: [{name: Reserve, at: 3400/100, blocks: {4F: 4th Foot, 5F: 5th Foot}}]
  - name: Washington
    seat: american
    commander: yes
    at: 3000/3000
    brigades:
      - {name: Virginians, at: 2000/7900, blocks: {1VA: 1st Virginia, 2VA: 2nd Virginia, 3VA: 3rd Virginia}}
      - {name: Militia, quality: militia, at: 2400/7900, blocks: {Pott: Militia}}
      - {name: Battery, kind: artillery, at: 2600/7900, blocks: {Art: Battery}}
      - {name: Rifles, light: yes, at: 2800/7900, blocks: {Rif: Rifles}}
  - name: Wayne
    seat: american
    under: Washington
    at: 3400/7900
    brigades: [{name: Pennsylvanians, at: 3400/7900, blocks: {1PA: 1st Pennsylvania, 2PA: 2nd Pennsylvania}}]
