// Where the window on the map goes by itself.
import {apart, middleOf, nearest, placeNamed, toPixels, widthOf} from "./geometry.mjs";
import {ground, turn} from "./given.mjs";
import {tappableGoals} from "./overlay.mjs";
import {isOwn, unitsNamed} from "./pointing.mjs";
import {recall, units} from "./work.mjs";

/** On the screen: a unit is not made too small to tap, nor so large that it hides where it can go. */
const [SMALLEST_UNIT, LARGEST_UNIT, SMALLEST_ON_A_GRAPH, LARGEST_ON_A_GRAPH] = [24, 52, 30, 40];

/** @returns {number} */
function widestUnit() {
  return [...units.values()].reduce((widest, unit) => Math.max(widest, widthOf(unit)), GAME.counter);
}

/** Where they will not all fit, it keeps to those in the middle.
 * @param {(?Pair)[]} wanted in pixels */
function lookAt(wanted) {
  const points = wanted.flatMap(point => point ? [point] : []);
  if (!points.length) {
    look({zoom: 0});
    return;
  }
  const width = widestUnit();
  const frame = framing(points);
  const zoom = clamp(frame.zoom, SMALLEST_UNIT / width, (ground.kind === "graph" ? LARGEST_ON_A_GRAPH : LARGEST_UNIT) / width);
  const middle = middleOf(points);
  const [x, y] = zoom > frame.zoom && nearest(points, point => apart(point, middle), Infinity) || [frame.x, frame.y];
  look({x, y, zoom});
}

/** At the units to be ordered, or else at all the seat's. */
export function lookAtOwnUnits() {
  const ready = unitsNamed(recall("ready")).filter(unit => unit.at);
  lookAt((ready.length ? ready : [...units.values()].filter(isOwn)).map(unit => unit.at));
  setFollowing(true);
}

export function lookAtNews() {
  const points = [...turn.battles, ...turn.trails.flatMap(trail => trail.points)];
  if (points.length)
    lookAt(points.map(toPixels));
  else
    lookAtOwnUnits();
}

/** How far out the window must zoom about one point, to show another. It is 1 for a point that is in sight.
 * @param {Pair} about @param {Pair} point @returns {number} */
function zoomToShow(about, point) {
  const [width, height] = [MAP.clientWidth, MAP.clientHeight].map(size => size * 0.45 / camera.zoom);
  /** @type {(axis: number, middle: number, half: number) => number} */
  const factor = (axis, middle, half) => (
    Math.abs(point[axis] - middle) <= half ? 1 : (middle + Math.sign(point[axis] - middle) * half - about[axis]) / (point[axis] - about[axis]));
  return Math.min(factor(0, camera.x, width), factor(1, camera.y, height));
}

/** Shows these units, and most of what can be tapped. A unit that is in sight keeps its place on the screen, so that a
 * second tap finds it.
 * @param {string[]} names */
export function bringIntoSight(names) {
  const {places, pieces} = tappableGoals();
  const own = unitsNamed(names).flatMap(unit => unit.at ? [unit.at] : []);
  const goals = [...places.flatMap(name => placeNamed(name) ?? []).map(place => toPixels(place.at)),
                 ...unitsNamed(pieces).flatMap(unit => unit.at ? [unit.at] : [])];
  /** @param {Pair} point */
  const inSight = ([x, y]) => Math.abs(x - camera.x) * camera.zoom < MAP.clientWidth / 2 && Math.abs(y - camera.y) * camera.zoom < MAP.clientHeight / 2;
  if (own.length && !own.some(inSight))
    look({x: own[0][0], y: own[0][1]});
  if (own.length && goals.length) {
    const factors = goals.map(goal => zoomToShow(own[0], goal)).filter(factor => factor > 0).sort((a, b) => b - a);
    const factor = Math.max(factors[Math.floor(factors.length * 0.6)] ?? 1, Math.min((ground.kind === "graph" ? SMALLEST_ON_A_GRAPH : SMALLEST_UNIT) / widestUnit() / camera.zoom, 1));
    look({zoom: camera.zoom * factor, x: own[0][0] + (camera.x - own[0][0]) / factor, y: own[0][1] + (camera.y - own[0][1]) / factor});
  }
  if (goals.length && !goals.some(inSight) && !(own.length && ground.kind === "plane"))
    lookAt(goals);
}
