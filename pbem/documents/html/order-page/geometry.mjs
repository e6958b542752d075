// Between the board's points, the map's pixels and the screen.
import {board, ground} from "./given.mjs";

/** @param {Pair} point @returns {Pair} */
export function toPixels([x, y]) {
  const {origin, step, stagger, stagger_even} = board.projection;
  return [origin[0] + x * step[0] + ((y % 2 === 0) === stagger_even ? stagger[0] : 0),
          origin[1] + y * step[1] + ((x % 2 === 0) === stagger_even ? stagger[1] : 0)];
}

/** @param {Pair} a @param {Pair} b @returns {number} */
export function apart(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** @param {Pair[]} points at least one @returns {Pair} */
export function middleOf(points) {
  const [x, y] = [0, 1].map(axis => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  return [x, y];
}

/** @param {Pair} from @param {number} degrees clockwise from north @param {number} length @returns {Pair} */
export function along([x, y], degrees, length) {
  return [x + Math.sin(degrees * Math.PI / 180) * length, y - Math.cos(degrees * Math.PI / 180) * length];
}

/** @template T @param {Iterable<T>} things @param {(thing: T) => number} distance @param {number} within @returns {?T} */
export function nearest(things, distance, within) {
  let found = null;
  for (const thing of things) {
    if (distance(thing) < within)
      [found, within] = [thing, distance(thing)];
  }
  return found;
}

/** @param {{clientX: number, clientY: number}} event @returns {Pair} the map's pixel under it */
export function pixelUnder({clientX, clientY}) {
  const box = MAP.getBoundingClientRect();
  return [camera.x + (clientX - box.left - box.width / 2) / camera.zoom, camera.y + (clientY - box.top - box.height / 2) / camera.zoom];
}

/** On a plane, that very point, with its name in yards.
 * @param {Pair} pixel @returns {?Place} */
export function placeAt(pixel) {
  const {origin, step} = board.projection;
  if (ground.kind === "plane") {
    const [x, y] = [0, 1].map(axis => clamp(Math.round((pixel[axis] - origin[axis]) / step[axis]), 0, ground.size[axis] - 1));
    return {name: `${x}/${y}`, label: null, at: [x, y]};
  }
  const within = ground.kind === "graph" ? Math.max(GAME.counter * 1.6, 30 / camera.zoom) : Math.max(...step) * 0.75;
  return nearest(ground.places, place => apart(toPixels(place.at), pixel), within);
}

/** @type {Map<string, Place>} */
const PLACES_BY_NAME = new Map();

/** @param {string} name @returns {Place|undefined} */
export function placeNamed(name) {
  if (!PLACES_BY_NAME.size)
    ground.places.forEach(place => PLACES_BY_NAME.set(place.label ?? place.name, place).set(place.name, place));
  return PLACES_BY_NAME.get(name);
}

/** @param {Pair} centre @param {number} radius @returns {string} */
export function circlePath([x, y], radius) {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** The outline of a hex or a square, or else a ring.
 * @param {Pair} centre in pixels @returns {string} */
export function placePath(centre) {
  const across = Math.max(...board.projection.step);
  /** @type {(count: number, first: number, radius: number) => string} */
  const polygon = (count, first, radius) => (
    `M${Array.from({length: count}, (_, corner) => along(centre, first + corner * 360 / count, radius)).join("L")}z`);
  if (ground.kind === "hex")
    return polygon(6, ground.pointy_top ? 0 : 30, across * 0.53);
  return ground.kind === "square" ? polygon(4, 45, across * 0.63) : circlePath(centre, GAME.counter * 0.95);
}

/** @param {Piece} piece @returns {Unit} */
export function unitOf(piece) {
  const {step} = board.projection;
  return {...piece, at: piece.on_board && ground.kind !== "none" ? toPixels(piece.at) : null, cells: piece.cells.map(toPixels),
          size: piece.size[0] ? [piece.size[0] * step[0], piece.size[1] * step[1]] : null};
}

/** How wide a unit is drawn.
 * @param {Unit} unit @returns {number} */
export function widthOf(unit) {
  return unit.size ? Math.max(...unit.size) : GAME.counter;
}
