# A first game of Brandywine, on a made-up corner of the field. The rules are in docs/rules/brandywine.md.
name: brandywine-small
title: Brandywine, the fight for Birmingham Hill
ruleset: brandywine
turns: 3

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
  defeat: {british: 5, american: 4}

map:
  width: 3520
  height: 3520
  grid: 440
  terrain:
    woods: {slows: yes, hides: yes, cover: yes}
    hill: {slows: yes, hides: yes, cover: from outside}
    village: {slows: yes, hides: yes, cover: yes}
  features:
    - {kind: river, label: Brandywine Creek, line: [[600, 0], [600, 1400], [700, 2400], [700, 3520]]}
    - {kind: ford, label: Jones's Ford, at: [600, 1400]}
    - {kind: major road, label: Street Road, line: [[0, 1400], [600, 1400], [2000, 1400], [3520, 1400]]}
    - {kind: road, label: Birmingham Road, line: [[2000, 0], [2000, 1400], [2000, 2300], [2800, 3520]]}
    - {kind: hill, label: Birmingham Hill, area: [[1200, 2000], [1800, 2000], [1800, 2500], [1200, 2500]]}
    - {kind: woods, label: Wistar's Woods, area: [[2600, 1700], [3200, 1700], [3200, 2300], [2600, 2300]]}
    - {kind: village, label: Meeting House, area: [[2050, 1850], [2250, 1850], [2250, 2050], [2050, 2050]]}
    - {kind: label, label: Osborne's Lane, at: [2000, 60]}

first: Cornwallis
deployment: {allowed: yes}

commands:
  - name: Cornwallis
    seat: british
    commander: yes
    at: 1900/700
    brigades:
      - {name: Jägers, light: yes, at: 2600/1200, facing: south, blocks: {Jag: Hessian Jägers}}
      - {name: Artillery, kind: artillery, at: 1300/900, facing: south, blocks: {1RA: 12-pounders}}
      - {name: Guards, quality: elite, at: 1600/900, facing: south, blocks: {1Gds: 1st Foot Guards, 2Gds: 2nd Foot Guards}}
      - {name: 4th Brigade, at: 2050/900, facing: south, blocks: {33F: 33rd Foot, 37F: 37th Foot, 46F: 46th Foot}}
      - {name: Dragoons, kind: cavalry, blocks: {16LD: 16th Light Dragoons}}
  - name: Sullivan
    seat: american
    commander: yes
    at: 1900/2400
    brigades:
      - {name: Stirling, at: 1500/2100, facing: north, blocks: {1NJ: 1st New Jersey, 3NJ: 3rd New Jersey}}
      - {name: Stephen, at: 2150/1950, facing: north, blocks: {3VA: 3rd Virginia, 7VA: 7th Virginia}}
      - {name: Maxwell, at: 2450/2100, facing: north, blocks: {1Sk: 1st Skirmishers}}
      - {name: Militia, quality: militia, at: 1900/2600, facing: north, blocks: {Pott: Potter's Militia}}
      - {name: Battery, kind: artillery, at: 1740/2100, facing: north, blocks: {1Art: Sullivan's Battery}}

arrivals:
  - {at: Osborne's Lane, with: Cornwallis, order: [Dragoons]}
