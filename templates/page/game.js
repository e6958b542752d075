"use strict";
// Reads data of version 2.
// The game as the page's data tells it, and the helpers that the other scripts share.

/**
 * @typedef {[number, number]} Pair a point or a size, in the map's pixels
 * @typedef {{seat: ?string, name: ?string, body: string, ink: string, line: string, corner: string}} Side
 * @typedef {{name: string, label: ?string, seat: ?string, group: ?string, symbol: ?string, values: ?string,
 *            where: string, on_board: boolean, at: ?Pair, size: ?Pair, cells: Pair[], facing: ?number, facing_name: ?string, strength: number,
 *            full_strength: number, status: ?string, details: Object<string, string>}} Unit
 * @typedef {{number: number, index: number, value: number, result: ?string, succeeds: boolean}} Die
 * @typedef {{purpose: string, seat: ?string, sides: number, needs: ?string, target: ?Pair, modified: string,
 *            secret: boolean, handful: string, outcome: string, dice: Die[]}} Run like dice, thrown one after another
 * @typedef {{text: ?string, run: ?Run, is_lapse: boolean}} Step
 * @typedef {{title: ?string, is_turn: boolean, is_battle: boolean, steps: Step[]}} Passage
 * @typedef {[string, number, number, string, number]} Edit a track's name and place in the list; how much of its text's start
 *            stays, what comes next, and how much of its end stays
 * @typedef {{entry: number, time: string, heading: string, lines: string[], notices: {text: string}[], cut: ?string,
 *            throw: ?{throw: number, seed: string}, seal?: string, secret_seal?: string, voided_by: number,
 *            passages: Passage[], battles: Pair[], turn: number, date: ?string, phase: ?string,
 *            track_edits: Edit[], tracks_gone: string[], changed: Partial<Unit>[], gone: string[]}} Frame
 * @typedef {Frame & {units: Map<string, Unit>}} Moment a frame, with all that the earlier ones left standing
 */

/** @type {{size: Pair, counter: number, cell: number, frames: Frame[], sides: Side[], neutral: Side, secret_seeds: string[]}} */
const GAME = JSON.parse(byId("data").textContent);

/** @type {Moment[]} */
const MOMENTS = [];
for (const frame of GAME.frames) {
  const before = MOMENTS.at(-1);
  const units = before && !frame.gone.length && !frame.changed.length ? before.units : new Map(before?.units);
  for (const name of frame.gone)
    units.delete(name);
  for (const change of frame.changed)
    units.set(change.name, {...units.get(change.name), ...change});
  MOMENTS.push({...frame, units});
}

/** Worked out when they are shown, since a copy for every moment would grow as the square of the game.
 * @param {Moment} moment @returns {[string, string][]} */
function tracksOf(moment) {
  const texts = new Map(), names = [];
  for (const {track_edits, tracks_gone} of MOMENTS.slice(0, MOMENTS.indexOf(moment) + 1)) {
    for (const name of tracks_gone) {
      texts.delete(name);
      names.splice(names.indexOf(name), 1);
    }
    for (const [name, place, start, middle, end] of track_edits) {
      if (!texts.has(name))
        names.splice(place, 0, name);
      const was = texts.get(name) ?? "";
      texts.set(name, was.slice(0, start) + middle + was.slice(was.length - end));
    }
  }
  return names.map(name => [name, texts.get(name)]);
}

/** Those of which no rewind has made an end. */
const STANDING = MOMENTS.filter(moment => !moment.voided_by);

/** @param {?string} seat @returns {Side} */
function sideOf(seat) {
  return GAME.sides.find(side => side.seat === seat) ?? GAME.neutral;
}

/** @param {Moment} moment @returns {Run[]} */
function runsOf(moment) {
  return moment.passages.flatMap(passage => passage.steps).map(step => step.run).filter(Boolean);
}

/** The first moment of each turn, thinned to about `most`. @param {number} most @returns {Moment[]} */
function turnStarts(most) {
  const room = (MOMENTS.length - 1) / most;
  const starts = [];
  MOMENTS.forEach((moment, at) => {
    if (moment.turn !== MOMENTS[at - 1]?.turn && moment.entry - (starts.at(-1)?.entry ?? -Infinity) >= room)
      starts.push(moment);
  });
  return starts;
}

/** How far through the game an entry is, from 0 to 1. @param {number} entry @returns {number} */
function shareOfGame(entry) {
  return (entry - 1) / Math.max(MOMENTS.length - 1, 1);
}

/** @param {string} id @returns {HTMLElement} */
function byId(id) {
  return document.getElementById(id);
}

/** @typedef {?(Node|string|false)} Child strings become text, never markup */

/** @template {Element} T @param {T} element @param {Object} attributes @param {Child[]} children @returns {T} */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name, value);
  element.append(...children.filter(Boolean));
  return element;
}

/** @param {string} tag @param {string} className @param {...Child} children @returns {HTMLElement} */
function html(tag, className, ...children) {
  return filled(document.createElement(tag), className ? {class: className} : {}, children);
}

/** @param {string} tag @param {Object} attributes @param {...Child} children @returns {SVGElement} */
function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} className @param {() => void} action @param {...Child} children @returns {HTMLElement} */
function button(className, action, ...children) {
  const element = html("button", className, ...children);
  element.addEventListener("click", action);
  return element;
}

/** @param {number} value @param {number} least @param {number} most @returns {number} */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
