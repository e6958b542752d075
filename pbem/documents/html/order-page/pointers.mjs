// Fingers and the mouse on the map. The painter pans and zooms; here a piece is tapped, dragged or turned.
import {apart, nearest, pixelUnder, placeAt, widthOf} from "./geometry.mjs";
import {ground} from "./given.mjs";
import {later} from "./later.mjs";
import {bringIntoSight} from "./looking.mjs";
import {drawHandle, pivotOf, tappableGoals, turnableUnits} from "./overlay.mjs";
import {aimAt, isOwn, pickUnits, tapOn, turnUnits, unitsNamed} from "./pointing.mjs";
import {doing, listing, recall, turnTo, units} from "./work.mjs";

/** On the screen. */
const [DRAG_PIXELS, NEAR_MISS_PIXELS] = [8, 14];
const TURN_STEP_DEGREES = 5;

/** @param {?EventTarget} target @returns {?Unit} */
function unitUnder(target) {
  const piece = target instanceof Element ? target.closest(".piece") : null;
  return piece instanceof SVGElement && units.get(piece.dataset.name ?? "") || null;
}

/** A finger that just misses a unit means it, unless it may mean the ground there.
 * @param {Pair} pixel @returns {?Unit} */
function nearMiss(pixel) {
  const {places, pieces} = tappableGoals();
  const wanted = doing.picked.length || doing.draft !== null || places.length ? unitsNamed(places.length ? [] : pieces) : units.values();
  /** @param {Unit} unit */
  const gap = unit => Math.min(...[unit.at ?? [Infinity, 0], ...unit.cells].map(at => apart(at, pixel))) - Math.min(widthOf(unit), GAME.counter) / 2;
  return nearest(wanted, gap, NEAR_MISS_PIXELS / camera.zoom);
}

/** A counter may lie outside its place, when its stack is spread.
 * @param {?Unit} unit @param {Pair} pixel @returns {?Place} */
function placeMeant(unit, pixel) {
  return placeAt(unit?.at && !unit.cells.length ? unit.at : pixel);
}

/** @param {PointerEvent} event @param {?Unit} touched */
function tapMap(event, touched) {
  const pixel = pixelUnder(event);
  const unit = touched ?? nearMiss(pixel);
  tapOn(unit, placeMeant(unit, pixel), event.shiftKey || event.ctrlKey || event.metaKey);
  if (unit && doing.picked.includes(unit.name) && !doing.gathering && ground.kind !== "plane")
    later(() => bringIntoSight([unit.name]));
}

/** @typedef {{move: (event: PointerEvent) => void, drop: (event: PointerEvent) => void}} Drag */

/** @param {Unit} held @param {Pair} from @returns {Drag} */
function dragUnits(held, from) {
  if (!doing.picked.includes(held.name))
    pickUnits([held.name]);
  const moved = unitsNamed(doing.picked);
  const ghost = svg("g", {}, ...moved.map(unit => svg("g", {transform: `translate(${unit.at ?? from})`}, figure(unit))));
  /** @type {(start: Pair, event: PointerEvent) => Pair} */
  const shifted = (start, event) => [start[0] + pixelUnder(event)[0] - from[0], start[1] + pixelUnder(event)[1] - from[1]];
  byId("ghost").replaceChildren(ghost);
  return {
    move: event => ghost.setAttribute("transform", `translate(${shifted([0, 0], event)})`),
    drop(event) {
      const under = unitUnder(document.elementFromPoint(event.clientX, event.clientY));
      const unit = under && !doing.picked.includes(under.name) ? under : null;
      const anchor = ground.kind === "plane" ? pivotOf(moved) : moved[0].at ?? from;
      const place = placeMeant(unit, coversGround(held) && !unit ? shifted(anchor, event) : pixelUnder(event));
      if (place)
        aimAt(place.at, unit);
      else
        turnTo({picked: doing.picked});
    },
  };
}

/** @returns {Drag} */
function dragHandle() {
  const blocks = turnableUnits();
  const [x, y] = pivotOf(blocks);
  /** @param {PointerEvent} event */
  const bearing = event => {
    const degrees = Math.atan2(pixelUnder(event)[0] - x, y - pixelUnder(event)[1]) * 180 / Math.PI;
    return (Math.round(degrees / TURN_STEP_DEGREES) * TURN_STEP_DEGREES + 360) % 360;
  };
  return {
    move(event) {
      drawHandle(bearing(event));
      byId("ghost").replaceChildren(...blocks.map(unit => (
        svg("g", {transform: `translate(${unit.at})`}, figure({...unit, facing: bearing(event)})))));
    },
    drop: event => turnUnits(blocks.map(unit => unit.name), bearing(event)),
  };
}

/** Where counters fill the screen, a finger on one that is not picked must still pan.
 * @param {PointerEvent} event
 * @returns {?(() => Drag)} */
function dragFrom(event) {
  const unit = unitUnder(event.target);
  const from = pixelUnder(event);
  if (event.target instanceof Element && event.target.closest(".knob"))
    return dragHandle;
  if (!unit || !isOwn(unit) || !listing.asked || doing.draft !== null)
    return null;
  const isLoose = event.pointerType === "mouse" && recall("ready").includes(unit.name);
  return isLoose || doing.picked.includes(unit.name) ? () => dragUnits(unit, from) : null;
}

/** Listens ahead of the painter, and keeps from it the pointer that drags. */
export function listenToPointers() {
  /** @type {?{down: PointerEvent, unit: ?Unit, start: () => Drag, drag: ?Drag}} */
  let held = null;
  /** @type {PointerEvent} */
  let lifted;
  /** @type {(type: "pointerdown"|"pointermove"|"pointerup"|"pointercancel", listener: (event: PointerEvent) => void) => void} */
  const on = (type, listener) => byId("window").addEventListener(type, listener, {capture: true});
  on("pointerdown", event => {
    const start = event.isPrimary && event.button === 0 ? dragFrom(event) : null;
    if (held?.drag)
      turnTo({...doing});
    held = start && {down: event, unit: unitUnder(event.target), start, drag: null};
    if (held) {
      event.stopPropagation();
      MAP.setPointerCapture(event.pointerId);
    }
  });
  on("pointermove", event => {
    if (held && !held.drag && apart([held.down.clientX, held.down.clientY], [event.clientX, event.clientY]) > DRAG_PIXELS)
      held.drag = held.start();
    held?.drag?.move(event);
  });
  on("pointerup", event => {
    const was = held;
    [held, lifted] = [null, event];
    if (was?.drag)
      was.drag.drop(event);
    else if (was)
      tapMap(event, was.unit);
  });
  on("pointercancel", () => {
    held = null;
    byId("ghost").replaceChildren();
  });
  // Or the browser would go on to act the tap out as a mouse, which takes as long again.
  MAP.addEventListener("touchend", event => event.cancelable && event.preventDefault());
  followPointers(name => tapMap(lifted, units.get(name ?? "") ?? null));
  new MutationObserver(() => held?.drag || drawHandle()).observe(MAP, {attributeFilter: ["viewBox"]});
}
