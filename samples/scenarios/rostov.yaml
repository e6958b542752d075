# An original introductory East Front game for the open table. In the autumn of 1941 a panzer army drives along the
# Sea of Azov for Rostov, against the mud and the Soviet reserves. docs/samples/rostov.md has its rules.
name: rostov
title: The Road to Rostov
ruleset: open-table
seats: [german, soviet]
notes: no

turns: 7
dates: [6 October, 13 October, 20 October, 27 October, 3 November, 10 November, 17 November]
phases:
  - {name: Weather, seats: german, when: {turn: 3-5}, ask: no, does: roll on Weather for the weather}
  - {name: Frost, seats: german, turn: 6, ask: no, does: set Mud to 0}
  - {name: Replacements, seats: german, when: {turn: 2+}, allows: nothing, does: add 1 to Replacements}
  - {name: Movement, seats: german, allows: move}
  - {name: Combat, seats: german, allows: attack}
  - {name: Armour, seats: german, allows: move, when: {class: armour, track: {Mud: 0}}}
  - {name: Replacements, seats: soviet, allows: nothing, does: add 2 to Replacements}
  - {name: Rail, seats: soviet, allows: move, when: {class: [infantry, artillery]}}
  - {name: Movement, seats: soviet, allows: move}
  - {name: Combat, seats: soviet, allows: attack}

rules:
  ownership: yes
  movement: yes
  one_step: yes
  stacking: 2
  stacking_at: end of phase
  zones: rigid
  adjacency: yes
  one_attack: yes
  least_odds: "1:2"
  declare_first: yes
  bombard: at range
  paid_from: Replacements
  forbids: bookkeeping
  own_shifts: no
  skip_idle: yes

special:
  - name: Mud
    text: Movement is halved, and attacks shift one column left.
    when: {track: {Mud: 1}, not: {phase: Rail}}
    values: {movement: /2}
    shift: -1
  - name: Rail
    text: In the Rail phase a piece moves up to five hexes, all along railways.
    when: {phase: Rail}
    rules: {only_along: railways, zones: locked}
    terrain: {railway: {cost: 1}}
    values: {movement: 5}
  - name: Forts
    text: An attack on Soviet pieces in a fort shifts two columns left.
    when: {seat: soviet}
    terrain: {fort: {shift: -2}}
  - name: Panzers
    text: An attack with armour on clear ground shifts one column right, except in mud.
    when: {class: armour, role: attacker, terrain: clear, track: {Mud: 0}}
    shift: 1
  - name: Gun crews
    text: Artillery defends with a strength of 1.
    when: {class: artillery}
    values: {defence: 1}
  - name: Disarray
    text: In the first two turns the German says where Soviet pieces retreat to.
    when: {turn: 1-2, seat: soviet}
    rules: {retreat_by: attacker}
  - name: Refitting
    text: In your Replacements phase a point gives any piece a step back.
    when: {phase: Replacements}
    rules: {permits: restore}
  - name: New divisions
    text: In your Replacements phase you may place pieces in the cities that you hold. An eliminated one costs a point.
    when: {phase: Replacements, held: yes}
    rules: {permits: place}
  - name: Few tanks
    text: A step of armour costs two points, and armour that is eliminated does not come back.
    when: {class: armour}
    rules: {step_cost: 2, no_return: yes}

tracks:
  - {name: Mud, least: 0, most: 1}
  - {name: Replacements, each: yes, least: 0, most: 4}

terrain:
  clear: {cost: 1}
  rough: {cost: 2, shift: -1}
  marsh: {cost: 2, for: {armour: 3}, shift: -1}
  city: {cost: 1, shift: -1}
  fort: {cost: 1}
  sea: {cost: never}
  river: {cost: +1, shift: -1}

map:
  kind: hexes
  size: [14, 9]
  terrain:
    legend: {.: clear, r: rough, m: marsh, c: city, f: fort, s: sea}
    rows:
      - . . . . . r . . . c . . . .
      - . . . . . . r r . . . . . .
      - . . . . c . r r r . r . . .
      - . . . . . . . . r . . . c .
      - . . . . . . . . . . . . . .
      - . . . . . . . . . . f f . .
      - c . . . . . . . . . f c . .
      - . . . c s . . . c m m . . .
      - s s s s s s s s s s m . . .
  names: {Pology: 0107, Mariupol: 0408, Stalino: 0503, Taganrog: 0908, Lugansk: 1001, Rostov: 1207, Shakhty: 1304}
  railways:
    - [Pology, 0206, 0306, 0405, 0505, 0504, Stalino, 0602, 0702, 0801, 0901, Lugansk, 1102, 1202, 1303, Shakhty]
    - [Mariupol, 0407, 0406, 0405]
    - [0504, 0604, 0705, 0805, 0806, 0907, Taganrog, 1007, 1107, Rostov, 1307, 1306, 1305, Shakhty]
    - [Rostov, 1208, 1309, 1409]
  rivers:  # between each hex and the next: the Mius, and the Don
    - [0705, 0804, 0705, 0805, 0706, 0805, 0806, 0906, 0806, 0907, 0807, 0907, 0807, 0908, 0808, 0908]
    - [1108, 1109, 1108, 1208, 1207, 1208, 1207, 1308, 1307, 1308, 1307, 1407, 1406, 1407]

objectives:
  - {place: Pology, points: 0, seat: german}
  - {place: Mariupol, points: 1, seat: soviet}
  - {place: Stalino, points: 2, seat: soviet}
  - {place: Taganrog, points: 2, seat: soviet}
  - {place: Lugansk, points: 1, seat: soviet}
  - {place: Shakhty, points: 2, seat: soviet}
  - {place: Rostov, points: 3, seat: soviet}

pieces:
  - {name: 13Pz, seat: german, label: 13th Panzer Division, symbol: armour, at: 0206, combat: 7/4, movement: 5}
  - {name: 14Pz, seat: german, label: 14th Panzer Division, symbol: armour, at: 0205, combat: 7/4, movement: 5}
  - {name: 16Pz, seat: german, label: 16th Panzer Division, symbol: armour, at: 0204, combat: 6/3, movement: 5}
  - {name: 60Mot, seat: german, label: 60th Motorised Division, symbol: motorised, at: Pology, combat: 5/3, movement: 5}
  - {name: 1Mtn, seat: german, label: 1st Mountain Division, symbol: light, at: 0203, combat: 5/3, movement: 4}
  - {name: 4Mtn, seat: german, label: 4th Mountain Division, symbol: light, at: 0202, combat: 4/2, movement: 4}
  - {name: 198Inf, seat: german, label: 198th Infantry Division, at: 0108, combat: 4/2, movement: 3}
  - {name: Guns, seat: german, label: Army artillery, symbol: artillery, at: 0105, combat: 4, movement: 3, range: 2, zone: no}
  - {name: 125Inf, seat: german, label: 125th Infantry Division, at: Pology, arrives: 3, combat: 4/2, movement: 3}
  - {name: 30R, seat: soviet, label: 30th Rifle Division, at: 0407, combat: 4/2, movement: 3}
  - {name: 51R, seat: soviet, label: 51st Rifle Division, at: 0505, combat: 4/2, strength: 1, movement: 3}
  - {name: 96R, seat: soviet, label: 96th Rifle Division, at: 0502, combat: 4/2, strength: 1, movement: 3}
  - {name: 383R, seat: soviet, label: 383rd Rifle Division, at: Stalino, combat: 5/3, movement: 3}
  - {name: 31R, seat: soviet, label: 31st Rifle Division, at: Taganrog, combat: 4/2, movement: 3}
  - {name: 35Cav, seat: soviet, label: 35th Cavalry Division, symbol: cavalry, at: 0806, combat: 2, movement: 5}
  - {name: 343R, seat: soviet, label: 343rd Rifle Division, at: Rostov, combat: 4/2, movement: 3}
  - {name: 353R, seat: soviet, label: 353rd Rifle Division, at: 1409, arrives: 2, combat: 4/2, movement: 3}
  - {name: 216R, seat: soviet, label: 216th Rifle Division, at: Lugansk, arrives: 4, combat: 5/3, movement: 3}
  - {name: 6Tk, seat: soviet, label: 6th Tank Brigade, symbol: armour, at: 1409, arrives: 5, combat: 5/3, movement: 5}

tables:
  - name: Combat
    by: odds
    dice: 1d6
    rows:
      - {roll: 1, "1:2": AL, "1:1": AL, "2:1": AR, "3:1": "-", "4:1": DR, "5:1": DR}
      - {roll: 2, "1:2": AL, "1:1": AR, "2:1": "-", "3:1": DR, "4:1": DR, "5:1": DL}
      - {roll: 3, "1:2": AR, "1:1": "-", "2:1": DR, "3:1": EX, "4:1": EX, "5:1": DL}
      - {roll: 4, "1:2": AR, "1:1": "-", "2:1": DR, "3:1": DR, "4:1": DL, "5:1": DE}
      - {roll: 5, "1:2": "-", "1:1": DR, "2:1": EX, "3:1": DL, "4:1": DL, "5:1": DE}
      - {roll: 6, "1:2": DR, "1:1": EX, "2:1": DL, "3:1": DL, "4:1": DE, "5:1": DE}
    results:
      AL: {means: the attackers lose a step, attacker_loses: 1}
      AR: {means: the attackers retreat, attacker_retreats: 1}
      EX: {means: "the weaker side is eliminated, and the other loses as much strength", exchange: yes}
      DR: {means: the defenders retreat, defender_retreats: 1}
      DL: {means: the defenders lose a step and retreat two hexes, defender_loses: 1, defender_retreats: 2}
      DE: {means: the defenders are eliminated, defender_loses: all}
  - name: Weather
    rows:
      - {roll: 1-2, weather: Dry}
      - {roll: 3-6, weather: Rain}
    results:
      Dry: {means: the ground is firm, does: set Mud to 0}
      Rain: {means: the roads turn to mud, does: set Mud to 1}
