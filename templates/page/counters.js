// Draws units. A counter is drawn 100 across about its centre, and the map scales it.

const OUTLINES = {
  square: "M-50-50H50V50H-50z",
  round: "M-32-50H32Q50-50 50-32V32Q50 50 32 50H-32Q-50 50-50 32V-32Q-50-50-32-50z",
  bevel: "M-36-50H36L50-36V36L36 50H-36L-50 36V-36z",
  scoop: "M-36-50H36Q36-36 50-36V36Q36 36 36 50H-36Q-36 36-50 36V-36Q-36-36-36-50z",
};

const BOX = "M-24-14H24V14H-24z";
const SYMBOLS = new Map(Object.entries({
  infantry: `${BOX}M-24-14L24 14M-24 14L24-14`,
  militia: `${BOX}M-11 8V-8L0 4L11-8V8`,
  light: `${BOX}M-14-8L-3 8M-3-8L-14 8M14-8L3 8M3-8L14 8`,
  cavalry: `${BOX}M-24 14L24-14`,
  artillery: `${BOX}M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0M-1 0h2`,
  armour: `${BOX}M-9-7H9a7 7 0 0 1 0 14H-9a7 7 0 0 1 0-14z`,
  general: "M-14 15V-14H20L11-6L20 2H-14",
  fort: "M-22 14V-13H-13V-5H-4V-13H4V-5H13V-13H22V14z",
  fighter: "M0-15V15M-18 2L0-7L18 2M-7 14H7",
  bomber: "M0-15V15M-27-3H27M-12-10V2M12-10V2M-10 13H10",
  marker: "M0-14L16 0L0 14L-16 0z",
  unknown: "M-8-6C-8-17 9-17 8-6C7 0 0-1 0 6M0 11v4",
}));

/** Words that are squeezed to fit. @param {string} words @param {number} y @param {number} size @param {string} colour */
function lettering(words, y, size, colour) {
  const squeeze = words.length * size * 0.72 > 86 ? {textLength: 86, lengthAdjust: "spacingAndGlyphs"} : {};
  return svg("text", {y, "font-size": size, fill: colour, ...squeeze}, words);
}

/** @param {Unit} unit @returns {boolean} */
function isWeakened(unit) {
  return unit.strength < unit.full_strength;
}

/** @param {Unit} unit @param {string} transform @returns {SVGElement} */
function symbolOf(unit, transform) {
  return svg("path", {d: SYMBOLS.get(unit.symbol) ?? BOX, fill: "none", stroke: sideOf(unit.seat).ink, "stroke-width": 3.5, transform});
}

/** @param {Unit} unit @returns {SVGElement} */
function counter(unit) {
  const side = sideOf(unit.seat);
  const outline = OUTLINES[side.corner];
  return svg("g", {},
    unit.facing !== null && svg("path", {d: "M-20-54L0-76L20-54z", fill: side.line, stroke: "#fff", "stroke-width": 3,
                                         transform: `rotate(${unit.facing})`}),
    svg("path", {d: outline, fill: "#0005", transform: "translate(4 5)"}),
    svg("path", {d: outline, fill: side.body, stroke: "#1c1a16", "stroke-width": 3}),
    isWeakened(unit) && svg("path", {d: "M-48-15H48V17H-48z", fill: side.ink, opacity: 0.28}),
    symbolOf(unit, "translate(0 1) scale(.92)"),
    lettering(unit.name, -21, unit.name.length > 7 ? 22 : 27, side.ink),
    lettering(unit.values || (unit.full_strength > 1 ? `${unit.strength}/${unit.full_strength}` : ""), 42, 25, side.ink));
}

/** A rectangle with a heavy front edge. @param {Unit} unit @param {Pair} size @param {...Child} upon @returns {SVGElement} */
function base(unit, [width, depth], ...upon) {
  const side = sideOf(unit.seat);
  const thin = Math.min(width, depth) / 22;
  return svg("g", {transform: `rotate(${unit.facing ?? 0})`},
    svg("rect", {x: -width / 2, y: -depth / 2, width, height: depth, rx: side.corner === "square" ? 0 : thin * 3.5,
                 fill: side.body, "fill-opacity": unit.size && isWeakened(unit) ? 0.65 : 1, stroke: "#1c1a16", "stroke-width": thin}),
    svg("path", {d: `M${-width / 2} ${-depth / 2}h${width}`, stroke: "#1c1a16", "stroke-width": thin * 3.5}), ...upon);
}

/** Each of a unit's stands bears its name, since neighbours leave no room beside them. @param {Unit} unit @param {Pair} cell */
function stand(unit, [x, y]) {
  return svg("g", {transform: `translate(${x - unit.at[0]} ${y - unit.at[1]}) scale(${GAME.cell / 108})`},
    base(unit, [100, 100]), symbolOf(unit, "translate(0 19) scale(1.15)"), lettering(unit.name, -11, 29, sideOf(unit.seat).ink));
}

/** A block has its symbol and name along it, turned so as not to be upside down. @param {Unit} unit @returns {SVGElement} */
function block(unit) {
  const [width, depth] = unit.size;
  const turn = unit.facing > 90 && unit.facing < 270 ? 180 : 0;
  return base(unit, unit.size, svg("g", {transform: `rotate(${turn}) scale(${Math.min(width / 140, depth / 40)})`},
    symbolOf(unit, "translate(-47 0) scale(.7)"),
    svg("g", {transform: "translate(20 0)"}, lettering(unit.name, 10, 27, sideOf(unit.seat).ink))));
}

/** Whether a unit is drawn to the ground's scale, and not as a counter. @param {Unit} unit @returns {boolean} */
function coversGround(unit) {
  return Boolean(unit.size) || unit.cells.length > 0;
}

/** A unit about its own position, in the map's pixels. @param {Unit} unit @returns {SVGElement} */
function figure(unit) {
  if (unit.size)
    return block(unit);
  if (unit.cells.length)
    return svg("g", {}, ...unit.cells.map(cell => stand(unit, cell)));
  return svg("g", {transform: `scale(${GAME.counter / 100})`}, counter(unit));
}
