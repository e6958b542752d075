name: ford
title: A scuffle at the ford
ruleset: ford
turns: 6
road: [{name: Westby}, {name: Mill}, {name: Ford}, {name: Chapel}, {name: Eastby}]
objective: Ford
red:
  - {name: Guards, at: Westby, hits-on: 4}
  - {name: Militia, at: Westby, hits-on: 5}
blue:
  - {name: Rifles, at: Eastby, hits-on: 4}
  - {name: Levy, at: Eastby, hits-on: 5}
