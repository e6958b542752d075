// The map: the counters and marks of one moment, and the window that pans and zooms over them.

const MAP = byId("map");
const READABLE_PIXELS = 56;
const GLIDE_MILLISECONDS = 500;

/** @typedef {{x: number, y: number, scale: number}} Placing */

/** Counters in one place are laid side by side, smaller as they are more. @param {Moment} moment @returns {Map<Unit, Placing>} */
function placings(moment) {
  const stacks = new Map();
  const placed = new Map();
  const onBoard = [...moment.units.values()].filter(unit => unit.at);
  const troops = onBoard.filter(coversGround);
  for (const unit of troops)
    placed.set(unit, {x: unit.at[0], y: unit.at[1], scale: 1});
  for (const unit of onBoard.filter(unit => !coversGround(unit)))
    stacks.set(String(unit.at), [...stacks.get(String(unit.at)) ?? [], unit]);
  for (const stack of stacks.values()) {
    const columns = Math.ceil(Math.sqrt(stack.length));
    const rows = Math.ceil(stack.length / columns);
    const scale = (columns === 1 ? 1 : Math.max(1.4 / columns, 0.56)) * (troops.length ? 0.6 : 1);
    // An officer stands at the corner of the troops that he is with.
    const aside = troops.some(unit => String(unit.at) === String(stack[0].at)) ? GAME.counter * 0.4 : 0;
    const pitch = GAME.counter * scale * 1.05;
    stack.forEach((unit, at) => {
      const row = Math.floor(at / columns);
      const inRow = Math.min(columns, stack.length - row * columns);
      placed.set(unit, {x: unit.at[0] + aside + (at % columns - (inRow - 1) / 2) * pitch,
                        y: unit.at[1] + aside + (row - (rows - 1) / 2) * pitch, scale});
    });
  }
  return placed;
}

/** Elements are kept from one moment to the next, so that they glide. @type {Map<string, SVGElement>} */
const PIECES = new Map();

/** @param {Moment} moment @param {?string} picked */
function drawPieces(moment, picked) {
  for (const [name, piece] of PIECES) {
    if (!moment.units.get(name)?.at) {
      piece.remove();
      PIECES.delete(name);
    }
  }
  for (const [unit, {x, y, scale}] of placings(moment)) {
    const piece = PIECES.get(unit.name) ?? svg("g", {class: "piece", "data-name": unit.name});
    piece.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    piece.classList.toggle("picked", unit.name === picked);
    if (piece.unit !== unit)
      piece.replaceChildren(svg("title", {}, `${unit.label ?? unit.name}, ${unit.where}`), figure(unit));
    piece.unit = unit;
    if (!piece.isConnected)
      byId("pieces")[coversGround(unit) ? "prepend" : "append"](piece);
    PIECES.set(unit.name, piece);
  }
}

/** @param {Pair} from @param {Pair} to @param {string} colour @returns {?SVGElement} */
function arrow(from, to, colour) {
  const width = GAME.counter / 9;
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) - GAME.counter * 0.55;
  const degrees = Math.atan2(to[1] - from[1], to[0] - from[0]) * 180 / Math.PI;
  const neck = length - width * 3;
  return neck > 0 ? svg("path", {
    d: `M0 0L${neck} ${-width}v${-width}L${length} 0L${neck} ${2 * width}v${-width}z`, fill: colour, opacity: 0.7,
    stroke: "#fff", "stroke-width": width / 5, transform: `translate(${from}) rotate(${degrees})`}) : null;
}

/** A burst that shows round the edges of those who fight there. @param {Pair} at @returns {SVGElement} */
function battleMark(at) {
  const points = Array.from({length: 28}, (_, spike) => (
    [Math.sin, Math.cos].map(part => part(spike * Math.PI / 14) * (spike % 2 ? 82 : 122))));
  return svg("polygon", {points: points.join(" "), fill: "#ff7a2f", "fill-opacity": 0.6, stroke: "#b3261e", "stroke-width": 4,
                         transform: `translate(${at}) scale(${GAME.counter / 100})`});
}

/** What moved and where there was fighting in this entry; or else the whole way of a picked unit.
 * @param {Moment} moment @param {?string} picked */
function drawMarks(moment, picked) {
  const moves = new Map();
  const note = (from, to) => from?.at && to?.at && moves.set(`${from.at} ${to.at}`, arrow(from.at, to.at, sideOf(to.seat).line));
  const before = MOMENTS[moment.entry - 2];
  if (picked) {
    const way = STANDING.filter(past => past.entry <= moment.entry).map(past => past.units.get(picked));
    way.forEach((unit, at) => note(way[at - 1], unit));
  } else if (before?.voided_by === moment.voided_by || moment.voided_by) {
    moment.units.forEach(unit => note(before?.units.get(unit.name), unit));
  }
  byId("arrows").replaceChildren(...[...moves.values()].filter(Boolean));
  byId("marks").replaceChildren(...moment.battles.map(battleMark));
}

/** The middle of the window on the map, and the screen's pixels to one of the map's. */
const camera = {x: 0, y: 0, zoom: 1};
/** The animation frame that will move it next. */
let glide = 0;

/** @param {number} width @param {number} height @returns {number} */
function zoomToFit(width, height) {
  return Math.min(MAP.clientWidth / width, MAP.clientHeight / height);
}

/** @param {Partial<typeof camera>} [change] */
function look(change) {
  Object.assign(camera, change);
  camera.zoom = clamp(camera.zoom, zoomToFit(...GAME.size), 300 / GAME.counter);
  const [width, height] = [MAP.clientWidth / camera.zoom, MAP.clientHeight / camera.zoom];
  const onBoard = (middle, seen, whole) => seen >= whole ? whole / 2 : clamp(middle, seen / 2, whole - seen / 2);
  camera.x = onBoard(camera.x, width, GAME.size[0]);
  camera.y = onBoard(camera.y, height, GAME.size[1]);
  MAP.setAttribute("viewBox", `${camera.x - width / 2} ${camera.y - height / 2} ${width} ${height}`);
}

/** @param {Pair[]} points at least one @returns {typeof camera} a view of them all, no closer than makes counters easy to read */
function framing(points) {
  const [[left, right], [top, bottom]] = [0, 1].map(axis => [Math.min, Math.max].map(
    extreme => points.reduce((most, point) => extreme(most, point[axis]), points[0][axis])));
  const margin = 4 * GAME.counter;
  const zoom = Math.min(zoomToFit(right - left + margin, bottom - top + margin), READABLE_PIXELS / GAME.counter);
  return {x: (left + right) / 2, y: (top + bottom) / 2, zoom};
}

/** Frames the ground that the game was played over. */
function lookAtTheField() {
  const points = MOMENTS.flatMap(moment => moment.changed).map(unit => unit.at).filter(Boolean);
  look(points.length ? framing(points) : {zoom: 0});
}

/** Whether the window goes where the action is. It stops when the reader pans or zooms. @param {boolean} following */
function setFollowing(following) {
  cancelAnimationFrame(glide);
  byId("follow").setAttribute("aria-pressed", following);
}

/** @returns {boolean} */
function isFollowing() {
  return byId("follow").getAttribute("aria-pressed") === "true";
}

/** Glides to what moved and fought in an entry; to its battles alone, if it all would be too small to read.
 * @param {Moment} moment */
function followAction(moment) {
  const before = MOMENTS[moment.entry - 2];
  const moved = moment.changed.filter(unit => unit.at).flatMap(unit => [unit.at, before?.units.get(unit.name)?.at]);
  const points = [...moved.filter(Boolean), ...moment.battles];
  if (!points.length)
    return;
  const tooWide = framing(points).zoom * GAME.counter < READABLE_PIXELS / 2.5 && moment.battles.length > 0;
  const [from, to, began] = [{...camera}, framing(tooWide ? moment.battles : points), performance.now()];
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const step = () => {
    const time = still ? 1 : Math.min((performance.now() - began) / GLIDE_MILLISECONDS, 1);
    const share = time * time * (3 - 2 * time);
    look(Object.fromEntries(Object.keys(to).map(key => [key, from[key] + (to[key] - from[key]) * share])));
    if (time < 1)
      glide = requestAnimationFrame(step);
  };
  cancelAnimationFrame(glide);
  step();
}

/** Brings a point into the window, if it is outside. @param {Pair} point */
function reveal([x, y]) {
  if (Math.abs(x - camera.x) * camera.zoom > MAP.clientWidth * 0.45 || Math.abs(y - camera.y) * camera.zoom > MAP.clientHeight * 0.45)
    look({x, y});
}

/** @param {number} right @param {number} down in the screen's pixels */
function pan(right, down) {
  setFollowing(false);
  look({x: camera.x + right / camera.zoom, y: camera.y + down / camera.zoom});
}

/** @param {number} factor @param {Pair} [about] a point on the screen that stays put */
function zoomBy(factor, about) {
  setFollowing(false);
  const box = MAP.getBoundingClientRect();
  const [right, down] = about ? [about[0] - box.left - box.width / 2, about[1] - box.top - box.height / 2] : [0, 0];
  const [x, y] = [camera.x + right / camera.zoom, camera.y + down / camera.zoom];
  look({zoom: camera.zoom * factor});
  look({x: x - right / camera.zoom, y: y - down / camera.zoom});
}

/** One finger or the mouse drags, two fingers pinch, and a tap picks. @param {(name: ?string) => void} pick */
function followPointers(pick) {
  const TAP_PIXELS = 6;
  /** @type {Map<number, Pair>} */
  const down = new Map();
  let travelled = 0;
  let touched = null;
  MAP.addEventListener("pointerdown", event => {
    travelled = down.size ? Infinity : 0;
    touched = event.target.closest(".piece")?.dataset.name ?? null;
    down.set(event.pointerId, [event.clientX, event.clientY]);
    MAP.setPointerCapture(event.pointerId);
  });
  MAP.addEventListener("pointermove", event => {
    const [was, now] = [down.get(event.pointerId), [event.clientX, event.clientY]];
    if (!was)
      return;
    const other = [...down.values()].find(point => point !== was);
    const apart = point => Math.max(Math.hypot(point[0] - other[0], point[1] - other[1]), 1);
    down.set(event.pointerId, now);
    travelled += Math.hypot(now[0] - was[0], now[1] - was[1]);
    if (travelled < TAP_PIXELS)
      return;
    pan((was[0] - now[0]) / down.size, (was[1] - now[1]) / down.size);
    if (other)
      zoomBy(apart(now) / apart(was), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  });
  MAP.addEventListener("pointerup", event => down.delete(event.pointerId) && travelled < TAP_PIXELS && pick(touched));
  MAP.addEventListener("pointercancel", event => down.delete(event.pointerId));
  MAP.addEventListener("wheel", event => {
    event.preventDefault();
    zoomBy(Math.exp(-clamp(event.deltaY * (event.deltaMode ? 30 : 1), -150, 150) / 400), [event.clientX, event.clientY]);
  }, {passive: false});
}
