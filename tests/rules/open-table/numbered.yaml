name: numbered
ruleset: open-table
seats: [red, blue]
rules: {movement: yes}
map: {kind: hexes, size: [4, 30], hexes_in: rows, numbering: row column, letters: AA BB, counted_from: bottom left, shifted: odd}
pieces: [{name: Tank, seat: red, at: Z3, movement: 1}]
