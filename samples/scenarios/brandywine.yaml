# The rules, and what each key means, are in docs/rules/brandywine.md.
name: brandywine
title: Brandywine, 11 September 1777
ruleset: brandywine
turns: 10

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
  defeat: {british: 18, american: 14}

# Four miles by eight. A point is [yards east, yards south] from the north-west corner.
map:
  width: 7040
  height: 14080
  grid: 440
  terrain:
    woods: {slows: yes, hides: yes, cover: yes}
    hill: {slows: yes, hides: yes, cover: from outside}
    village: {slows: yes, hides: yes, cover: yes}
  features:
    - {kind: river, label: Brandywine Creek, line: [[1900, 0], [1800, 900], [1500, 2200], [1300, 3400], [1200, 4200],
        [1400, 5100], [1700, 5900], [2000, 6800], [2300, 7700], [2600, 8600], [2800, 9400], [2900, 10200],
        [3100, 11000], [3200, 11900], [3500, 12700], [3600, 14080]]}
    - {kind: river, label: West Branch, line: [[0, 3500], [500, 3900], [1200, 4200]]}
    - {kind: ford, label: Jefferis' Ford, at: [1800, 900]}
    - {kind: ford, label: Trimble's Ford, at: [500, 3900]}
    - {kind: ford, label: Buffington's Ford, at: [1300, 3400]}
    - {kind: ford, label: Wistar's Ford, at: [1700, 5900]}
    - {kind: ford, label: Jones's Ford, at: [2300, 7700]}
    - {kind: ford, label: Brinton's Ford, at: [2800, 9400]}
    - {kind: ford, label: Chadds Ford, at: [3100, 11000]}
    - {kind: ford, label: Pyle's Ford, at: [3500, 12700]}

    - {kind: major road, label: Great Road, line: [[0, 11500], [1000, 11300], [2100, 11100], [3100, 11000],
        [3700, 10950], [4700, 10800], [6100, 10500], [7040, 10400]]}
    - {kind: major road, label: Street Road, line: [[0, 8400], [1100, 8100], [2300, 7700], [3000, 7300],
        [4200, 6500], [5700, 5600], [7040, 4900]]}
    - {kind: road, label: Birmingham Road, line: [[1800, 900], [2400, 1500], [2900, 2400], [3300, 3700],
        [3700, 5100], [4200, 6500], [4500, 7200], [5100, 8000], [5900, 8700]]}
    - {kind: road, label: Wilmington Road, line: [[5300, 0], [5400, 2800], [5700, 5600], [5900, 8700],
        [6100, 10500], [6300, 14080]]}
    - {kind: road, label: Great Valley Road, line: [[1000, 11300], [1100, 9700], [1100, 8100], [700, 6100],
        [500, 3900], [600, 3000], [900, 1300], [1800, 900]]}
    - {kind: road, label: Creek Road, line: [[2900, 2400], [2100, 3500], [2400, 5800], [3000, 7300], [3400, 9300],
        [3700, 10950], [4100, 12600], [4300, 14080]]}
    - {kind: road, line: [[600, 3000], [1300, 3400], [2100, 3500], [3300, 3700], [5400, 2800]]}
    - {kind: road, line: [[700, 6100], [1700, 5900], [2400, 5800], [3700, 5100]]}
    - {kind: road, line: [[1100, 9700], [2800, 9400], [3400, 9300], [4700, 9100], [5900, 8700]]}
    - {kind: road, line: [[4700, 10800], [4700, 9100], [5100, 8000]]}
    - {kind: road, line: [[2100, 11100], [2500, 12700], [3500, 12700], [4100, 12600]]}

    - {kind: hill, label: Osborne's Hill, area: [[3300, 4800], [3800, 4600], [4200, 5000], [4000, 5500], [3400, 5500]]}
    - {kind: hill, label: Birmingham Hill, area: [[3700, 7500], [4200, 7350], [4700, 7650], [4600, 8100], [3900, 8100]]}
    - {kind: hill, label: Sandy Hollow, area: [[5100, 8250], [5500, 8100], [5650, 8400], [5250, 8600]]}
    - {kind: hill, label: Proctor's Knoll, area: [[3350, 10300], [3750, 10200], [3850, 10650], [3400, 10750]]}
    - {kind: hill, label: Rocky Hill, area: [[3800, 11900], [4400, 11800], [4500, 12300], [3900, 12400]]}
    - {kind: hill, label: Western Heights, area: [[1700, 10000], [2400, 9900], [2500, 10700], [1800, 10800]]}
    - {kind: woods, label: Wistar's Woods, area: [[4750, 6900], [5350, 6700], [5500, 7400], [5050, 7650]]}
    - {kind: woods, area: [[3900, 2300], [4800, 2000], [5000, 2700], [4100, 3100]]}
    - {kind: woods, area: [[2500, 4200], [3100, 4100], [3100, 5000], [2600, 5100]]}
    - {kind: woods, area: [[2900, 6100], [3500, 5900], [3600, 6500], [3100, 6800]]}
    - {kind: woods, area: [[3800, 8500], [4500, 8400], [4500, 8950], [3900, 9000]]}
    - {kind: woods, area: [[5000, 9400], [5700, 9300], [5800, 10100], [5100, 10200]]}
    - {kind: woods, area: [[1300, 8500], [2100, 8400], [2200, 9100], [1400, 9250]]}
    - {kind: woods, area: [[1100, 11900], [2000, 11700], [2200, 12600], [1300, 12800]]}
    - {kind: woods, area: [[4800, 11600], [5800, 11400], [5900, 12600], [4900, 12800]]}
    - {kind: village, label: Sconneltown, area: [[2750, 2250], [3050, 2250], [3050, 2550], [2750, 2550]]}
    - {kind: village, label: Birmingham Meeting House, area: [[4400, 7100], [4600, 7100], [4600, 7300], [4400, 7300]]}
    - {kind: village, label: Dilworth, area: [[5750, 8550], [6050, 8550], [6050, 8850], [5750, 8850]]}
    - {kind: label, label: Kennett Road, at: [60, 11488]}
    - {kind: label, label: Ring House, at: [4700, 10800]}

first: Cornwallis   # 3.4
deployment: {british south of: Wistar's Ford}   # 3.3

# A brigade stands in line, centred on its place, with its first block on its left.
commands:
  - {name: Howe, seat: british, commander: yes, chit: no}
  - name: Cornwallis
    seat: british
    under: Howe
    commander: yes
    brigades:
      - {name: Mounted Jägers, kind: cavalry, light: yes, blocks: {MJag: Mounted Jägers}}
      - {name: Light Infantry, light: yes, blocks: {1LI: 1st Light Infantry, 2LI: 2nd Light Infantry, 3LI: 3rd Light Infantry}}
      - {name: Jägers, light: yes, blocks: {Jag: Hessian and Ansbach Jägers}}
      - {name: Left Guns, kind: artillery, blocks: {1RA: 12-pounders, 2RA: 6-pounders}}
      - {name: Donop, blocks: {Lins: Linsing Grenadiers, Minn: Minnigerode Grenadiers, Leng: Lengerke Grenadiers}}
      - {name: Dragoons, kind: cavalry, blocks: {16LD: 16th Light Dragoons}}
  - name: Mathew
    seat: british
    under: Cornwallis
    chit from: 2
    brigades:
      - {name: Grenadiers, quality: elite, blocks: {1Gren: 1st Grenadiers, 2Gren: 2nd Grenadiers, 3Gren: 3rd Grenadiers}}
      - {name: Guards, quality: elite, blocks: {1Gds: 1st Foot Guards, 2Gds: 2nd Foot Guards}}
  - name: Grey
    seat: british
    under: Cornwallis
    chit from: 2
    brigades:
      - {name: 4th Brigade, blocks: {33F: 33rd Foot, 37F: 37th Foot, 46F: 46th Foot, 64F: 64th Foot}}
      - {name: 3rd Brigade, blocks: {15F: 15th Foot, 17F: 17th Foot, 42F: 42nd Foot, 44F: 44th Foot}}
  - name: Knyphausen
    seat: british
    under: Howe
    commander: yes
    at: 1300/11000
    brigades:
      - {name: Rangers, at: 1900/11250, facing: east, blocks: {QR: Queen's Rangers}}
      - {name: Highlanders, quality: elite, at: 1900/11000, facing: east, blocks: {2-71: 2nd Battalion of the 71st}}
      - {name: Baggage Guard, quality: elite, blocks: {1-71: 1st Battalion of the 71st, 3-71: 3rd Battalion of the 71st}}
      - {name: Stirn, at: 1450/11200, facing: east,
         blocks: {Leib: Leib Regiment, Mirb: Mirbach Regiment, Comb: Combined Battalion}}
      - {name: Right Guns, kind: artillery, at: 2250/10500, facing: east, blocks: {3RA: 12-pounders, 4RA: Howitzers}}
  - name: Grant
    seat: british
    under: Knyphausen
    at: 1250/9900
    brigades:
      - {name: 1st Brigade, at: 1550/9600, facing: east, blocks: {4F: 4th Foot, 23F: 23rd Foot, 28F: 28th Foot, 49F: 49th Foot}}
      - {name: 2nd Brigade, at: 1500/10200, facing: east, blocks: {5F: 5th Foot, 10F: 10th Foot, 27F: 27th Foot, 40F: 40th Foot}}

  - name: Washington
    seat: american
    commander: yes
    at: 4400/10900
    brigades:
      - {name: Nash, at: 4600/10550, facing: west, blocks: {1NC: 1st North Carolina, 2NC: 2nd North Carolina}}
      - {name: Maxwell, at: 3450/11250, facing: west,
         blocks: {1Sk: 1st Skirmishers, 2Sk: 2nd Skirmishers, 3Sk: 3rd Skirmishers}}
      - {name: Armstrong, quality: militia, at: 3950/12700, facing: west,
         blocks: {Pott: Potter's Militia, Irv: Irvine's Militia, Lanc: Lancaster Militia}}
      - {name: Light Horse, kind: cavalry, at: 4800/11050, facing: west, blocks: {Bland: Bland's Dragoons}}
  - name: Sullivan
    seat: american
    under: Washington
    at: 3800/8250
    brigades:
      - {name: Marylanders, at: 3200/9300, facing: west,
         blocks: {1MD: 1st Maryland, 2MD: 2nd Maryland, Del: Delaware Regiment}}
      - {name: Canadians, at: 2750/7550, facing: west, blocks: {Hazen: Hazen's Regiment}}
      - {name: Stirling, at: 3450/8200, facing: west,
         blocks: {1NJ: 1st New Jersey, 3NJ: 3rd New Jersey, 3PA: 3rd Pennsylvania, 6PA: 6th Pennsylvania}}
      - {name: Stephen, at: 4200/7800, facing: north,
         blocks: {3VA: 3rd Virginia, 7VA: 7th Virginia, 4VA: 4th Virginia, 8VA: 8th Virginia}}
      - {name: Division Guns, kind: artillery, at: 3800/7700, facing: north, blocks: {1Art: Sullivan's Battery}}
  - name: Greene
    seat: american
    under: Washington
    at: 4150/11400
    brigades:
      - {name: Muhlenberg, at: 3850/11300, facing: west, blocks: {1VA: 1st Virginia, 9VA: 9th Virginia}}
      - {name: Weedon, at: 3850/11620, facing: west, blocks: {2VA: 2nd Virginia, 10VA: 10th Virginia, 14VA: 14th Virginia}}
  - name: Wayne
    seat: american
    under: Washington
    at: 3900/10700
    brigades:
      - {name: Hartley, at: 3500/10880, facing: west, blocks: {1PA: 1st Pennsylvania, 7PA: 7th Pennsylvania}}
      - {name: Humpton, at: 3500/10300, facing: west, blocks: {4PA: 4th Pennsylvania, 8PA: 8th Pennsylvania}}
      - {name: Proctor, kind: artillery, at: 3480/10600, facing: west, blocks: {2Art: Proctor's Battery}}

arrivals:
  - at: Jefferis' Ford   # 3.4
    with: Cornwallis
    order: [Mounted Jägers, Grenadiers, Light Infantry, Jägers, Guards, Left Guns, Donop, 4th Brigade, 3rd Brigade,
            Dragoons, Howe HQ, Cornwallis HQ, Mathew HQ, Grey HQ]
  - {at: Kennett Road, with: Knyphausen, when: after a crossing, order: [Baggage Guard]}   # 3.3
