name: ford
title: A scuffle at the ford
ruleset: ford
turns: 8
road: [{name: Westby}, {name: Mill}, {name: Ford}, {name: Chapel}, {name: Eastby}]
red: [{name: Guards}, {name: Militia}]
blue: [{name: Rifles}, {name: Levy}]
