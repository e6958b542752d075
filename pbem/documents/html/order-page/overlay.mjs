// Draws on the map: the pieces, the orders so far, and what can be tapped next.
import {currentOptions} from "./drafting.mjs";
import {along, circlePath, middleOf, placeNamed, placePath, toPixels, widthOf} from "./geometry.mjs";
import {ground, turn} from "./given.mjs";
import {later} from "./later.mjs";
import {isFriendly, isOwn, unitsNamed} from "./pointing.mjs";
import {doing, listing, recall, units} from "./work.mjs";

const RANGE_DEGREES_APART = 15;

/** @type {?Map<string, Unit>} */
let drawnUnits = null;

/** @param {string} className @param {(unit: Unit) => boolean} holds */
function markPieces(className, holds) {
  for (const unit of units.values())
    PIECES.get(unit.name)?.classList.toggle(className, holds(unit));
}

/** @param {Pair[]} points in pixels @param {string} className @param {string} colour @returns {SVGElement} */
function route(points, className, colour) {
  const [from, to] = points.slice(-2);
  const degrees = Math.atan2(to[0] - from[0], from[1] - to[1]) * 180 / Math.PI;
  const size = Math.max(GAME.counter * 0.36, 8);
  const tip = along(to, degrees + 180, Math.min(GAME.counter * 0.5, Math.hypot(to[0] - from[0], to[1] - from[1]) / 3));
  const d = `M${[...points.slice(0, -1), along(tip, degrees + 180, size * 0.7)].join("L")}`;
  return svg("g", {class: `route ${className}`, color: colour, "stroke-width": size * 0.32},
    svg("path", {d, class: "halo", "stroke-width": size * 0.58}), svg("path", {d, class: "shaft"}),
    svg("path", {class: "head", "stroke-width": size * 0.1, d: `M${tip}L${along(tip, degrees + 152, size * 1.15)}L${along(tip, degrees - 152, size * 1.15)}z`}));
}

/** It lies over all the pieces, since a stack's counters touch.
 * @param {Unit} unit @returns {SVGElement[]} */
function ringOf({name, at, size, cells, facing}) {
  /** @type {(centre: Pair, size: Pair, degrees?: number) => SVGElement} */
  const frame = ([x, y], [width, height], degrees = 0) => (
    svg("rect", {x: x - width / 2, y: y - height / 2, width, height, rx: 2, transform: `rotate(${degrees})`}));
  if (!at)
    return [];
  const frames = cells.length ? cells.map(([x, y]) => frame([x - at[0], y - at[1]], [GAME.cell, GAME.cell]))
                              : [frame([0, 0], size ?? [GAME.counter, GAME.counter], size ? facing ?? 0 : 0)];
  return [svg("g", {style: `transform: ${PIECES.get(name)?.style.transform}`}, ...frames)];
}

function drawNews() {
  byId("arrows").replaceChildren(...turn.trails.map(({seat, points}) => route(points.map(toPixels), "", sideOf(seat).line)));
  byId("marks").replaceChildren(...turn.battles.map(at => battleMark(toPixels(at))));
}

function drawOrders() {
  const arrows = listing.lines.flatMap(({arrows, in_plan}) => arrows.map(arrow => ({...arrow, in_plan})));
  /** @param {typeof arrows[0]} arrow */
  const draw = ({from, to, moves, in_plan}) => (
    route([from, to].map(toPixels), `${moves ? "" : "aim"} ${in_plan ? "planned" : ""}`, moves ? sideOf(turn.seat).line : "#c4180c"));
  byId("arrows").replaceChildren(...arrows.filter(({moves}) => moves).map(draw));
  byId("aims").replaceChildren(...arrows.filter(({moves}) => !moves).map(draw));
}

/** @returns {Goals} what a tap would make an order of */
export function tappableGoals() {
  if (doing.picked.length) {
    const {places, pieces} = recall("goals", ...doing.picked);
    return {places: [...new Set(places)], pieces: unitsNamed([...new Set(pieces)]).filter(unit => !isOwn(unit)).map(unit => unit.name)};
  }
  const {next} = currentOptions();
  return {places: next.filter(({kind}) => kind === ground.place_kind).map(({label}) => label),
          pieces: next.filter(({kind}) => ground.piece_kinds.includes(kind)).map(({label}) => label)};
}

/** @param {Unit} unit @returns {string} */
function outlineOf({at, cells, size}) {
  if (!at || cells.length)
    return cells.map(placePath).join("");
  return size ? circlePath(at, Math.max(...size) * 0.62) : placePath(at);
}

function drawGoals() {
  const {places, pieces} = tappableGoals();
  const enemies = [...units.values()].filter(unit => unit.seat && !isFriendly(unit));
  const held = new Set(enemies.flatMap(unit => [unit.at, ...unit.cells]).map(String));
  const outlines = {open: new Set(), hostile: new Set()};
  for (const at of places.flatMap(name => placeNamed(name) ?? []).map(place => toPixels(place.at)))
    outlines[held.has(String(at)) ? "hostile" : "open"].add(placePath(at));
  for (const unit of unitsNamed(pieces))
    outlines[isFriendly(unit) ? "open" : "hostile"].add(outlineOf(unit));
  byId("goals").replaceChildren(...Object.entries(outlines).map(([kind, paths]) => svg("path", {class: kind, d: [...paths].join("")})));
}

function drawRange() {
  /** @type {Pair[]} */
  const ends = [];
  for (let bearing = 0; bearing < 360; bearing += RANGE_DEGREES_APART) {
    later(() => {
      const end = recall("range", bearing, ...doing.picked);
      if (end)
        ends.push(toPixels(end));
    });
  }
  later(() => ends.length > 2 && byId("goals").prepend(svg("path", {class: "open range", d: `M${ends.join("L")}z`})));
}

/** The blocks that the handle would turn: the picked ones, or those that have just been moved.
 * @returns {Unit[]} */
export function turnableUnits() {
  const names = doing.lastIsOpen ? listing.lines[listing.lines.length - 1].units : doing.picked;
  const blocks = ground.kind === "plane" ? unitsNamed(names) : [];
  if (!blocks.length || !blocks.every(unit => unit.at && unit.facing !== null) || !listing.asked)
    return [];
  const {line, mistakes} = recall("turn", blocks[0].facing ?? 0, ...names);
  return line || (mistakes.length && [0, 90, 180, 270].some(degrees => recall("turn", degrees, ...names).line)) ? blocks : [];
}

/** @param {Unit[]} blocks @returns {Pair} */
export function pivotOf(blocks) {
  return middleOf(blocks.map(unit => unit.at ?? [0, 0]));
}

/** @param {number} [facing] while it is being dragged */
export function drawHandle(facing) {
  const blocks = turnableUnits();
  byId("handle").replaceChildren();
  if (!blocks.length)
    return;
  const pivot = pivotOf(blocks);
  const degrees = facing ?? blocks[0].facing ?? 0;
  const knob = along(pivot, degrees, Math.max(widthOf(blocks[0]) * 0.8, 44 / camera.zoom));
  byId("handle").append(svg("path", {class: "stem", d: `M${along(pivot, degrees, (blocks[0].size?.[1] ?? 0) / 2)}L${knob}`}),
    svg("g", {class: "knob", transform: `translate(${knob}) scale(${1 / camera.zoom})`}, svg("title", {}, "Drag to turn"),
      svg("circle", {r: 22, class: "grip"}), svg("circle", {r: 12}), svg("path", {d: "M5.2 3A6 6 0 1 1 5.2-3M6-7v4.6h-4.6"})));
}

/** @param {boolean} withNews in place of the orders */
export function drawMap(withNews) {
  if (drawnUnits !== units)
    drawPieces({units}, null);
  drawnUnits = units;
  for (const layer of ["goals", "marks", "aims", "ghost"])
    byId(layer).replaceChildren();
  markPieces("picked", ({name}) => doing.picked.includes(name));
  byId("rings").replaceChildren(...unitsNamed([...doing.picked, doing.inspected ?? ""]).flatMap(ringOf));
  byId("handle").replaceChildren();
  later(() => drawHandle());
  if (withNews) {
    drawNews();
    markPieces("idle", () => false);
    return;
  }
  drawOrders();
  if (doing.picked.length || doing.draft !== null)
    drawGoals();
  else
    later(drawGoals);
  if (ground.kind === "plane" && doing.picked.length)
    drawRange();
  later(() => {
    const ready = recall("ready");
    markPieces("idle", unit => isOwn(unit) && ready.length > 0 && !ready.includes(unit.name));
  });
}
