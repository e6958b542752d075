// Where the window on the map goes by itself.
import {apart, middleOf, nearest, placeNamed, toPixels, widthOf} from "./geometry.mjs";
import {turn} from "./given.mjs";
import {tappableGoals} from "./overlay.mjs";
import {isOwn, unitsNamed} from "./pointing.mjs";
import {recall, units} from "./work.mjs";

/** On the screen: a unit is not made too small to tap, nor so large that it hides where it can go. */
const [SMALLEST_UNIT, LARGEST_UNIT] = [24, 52];

/** Where they will not all fit, it keeps to those in the middle.
 * @param {(?Pair)[]} wanted in pixels */
function lookAt(wanted) {
  const points = wanted.flatMap(point => point ? [point] : []);
  if (!points.length) {
    look({zoom: 0});
    return;
  }
  const width = [...units.values()].reduce((widest, unit) => Math.max(widest, widthOf(unit)), GAME.counter);
  const frame = framing(points);
  const zoom = clamp(frame.zoom, SMALLEST_UNIT / width, LARGEST_UNIT / width);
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

/** At these units and at what can be tapped, unless some of that is in sight.
 * @param {string[]} names */
export function bringIntoSight(names) {
  const {places, pieces} = tappableGoals();
  const own = unitsNamed(names).flatMap(unit => unit.at ? [unit.at] : []);
  const goals = [...places.flatMap(name => placeNamed(name) ?? []).map(place => toPixels(place.at)),
                 ...unitsNamed(pieces).flatMap(unit => unit.at ? [unit.at] : [])];
  /** @param {Pair} point */
  const inSight = ([x, y]) => Math.abs(x - camera.x) * camera.zoom < MAP.clientWidth * 0.42 &&
                              Math.abs(y - camera.y) * camera.zoom < MAP.clientHeight * 0.42;
  if ((own.length || goals.length) && !(own.length ? own : goals).some(inSight))
    lookAt(own.length ? own : goals);
}
