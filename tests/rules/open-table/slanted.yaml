name: slanted
ruleset: open-table
seats: [red, blue]
rules: {movement: yes}
map: {kind: hexes, size: [9, 7], hexes_in: rows, numbering: row column, letters: AA BB, slant: rising}
pieces: [{name: Tank, seat: red, at: A5, movement: 4}]
