// The orders so far, what the player is in the middle of, and what the rules make of both.
import {unitOf} from "./geometry.mjs";
import {ask, turn} from "./given.mjs";

/** What lasts through a reload.
 * @type {{lines: string[], earlier: string[][], cut: string}} */
export const work = {lines: [], earlier: [], cut: ""};

/**
 * @typedef {object} Doing what the player is in the middle of
 * @property {string[]} picked
 * @property {boolean} gathering each unit that is tapped joins the picked ones
 * @property {?string} draft the start of an order
 * @property {boolean} amending the draft is to take the place of the last line
 * @property {boolean} lastIsOpen the last line has just been given, and may be added to
 * @property {AimedOrder[]} instead what else the last tap may have meant
 * @property {Mistake[]} mistakes
 * @property {?string} inspected a piece that is only being looked at
 */

/** @returns {Doing} */
function idle() {
  return {picked: [], gathering: false, draft: null, amending: false, lastIsOpen: false, instead: [], mistakes: [], inspected: null};
}

export const doing = idle();

/** @type {Listing} */
export let listing;
/** The pieces as the lines leave them.
 * @type {Map<string, Unit>} */
export let units = new Map();

const MOST_UNDONE = 100;
/** @type {(() => void)[]} */
const watchers = [];
/** Answers that hold until the lines change.
 * @type {Map<string, any>} */
const remembered = new Map();
/** @type {?string} */
let followed = null;
/** By the JSON of their pieces.
 * @type {Map<string, Unit>} */
let unitsByText = new Map();

/** As `ask`, for a request that changes nothing.
 * @type {Ask} */
export const recall = (name, ...fields) => {
  const key = [name, ...fields].join("\0");
  if (!remembered.has(key))
    remembered.set(key, ask(name, ...fields));
  return remembered.get(key);
};

/** A unit that has not changed stays the same object, so that it is not drawn again. */
function followLines() {
  const lines = doing.amending ? work.lines.slice(0, -1) : work.lines;
  if (JSON.stringify(lines) === followed)
    return;
  followed = JSON.stringify(lines);
  remembered.clear();
  listing = ask("lines", ...lines);
  const known = unitsByText;
  unitsByText = new Map(listing.view.pieces.map(piece => {
    const text = JSON.stringify(piece);
    return [text, known.get(text) ?? unitOf(piece)];
  }));
  units = new Map([...unitsByText.values()].map(unit => [unit.name, unit]));
}

/** @param {() => void} watcher */
export function watch(watcher) {
  watchers.push(watcher);
}

/** Drops whatever the player was in the middle of, for this.
 * @param {Partial<Doing>} [change] */
export function turnTo(change = {}) {
  Object.assign(doing, idle(), change);
  followLines();
  watchers.forEach(watcher => watcher());
}

/** @param {string[]} lines @param {Partial<Doing>} [then] */
export function setLines(lines, then) {
  work.earlier = [...work.earlier, work.lines].slice(-MOST_UNDONE);
  work.lines = lines;
  saveWork();
  turnTo(then);
}

/** @returns {boolean} */
export function isInTheMiddle() {
  return doing.picked.length > 0 || doing.draft !== null;
}

export function undo() {
  if (!isInTheMiddle())
    work.lines = work.earlier.pop() ?? work.lines;
  saveWork();
  turnTo();
}

// ---- Keeping it ----

/** Other pages of the same origin can read storage, so the key has only a short hash of the ticket.
 * @returns {string} */
function storageKey() {
  const hash = [...turn.ticket].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
  return `pbem ${turn.game} ${turn.seat} ${parseInt(turn.ticket, 10)} ${hash}`;
}

/** Whether the browser has let the page keep the work. */
export let isKept = true;

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    isKept = false;
  }
}

export function saveWork() {
  withStorage(storage => storage.setItem(storageKey(), JSON.stringify(work)));
}

/** The work on this seat's earlier forms is thrown away. */
export function loadWork() {
  withStorage(storage => {
    for (const key of Object.keys(storage)) {
      const [mark, game, seat, form] = key.split(" ");
      if (mark === "pbem" && game === turn.game && seat === turn.seat && Number(form) < parseInt(turn.ticket, 10))
        storage.removeItem(key);
    }
    Object.assign(work, JSON.parse(storage.getItem(storageKey()) ?? "{}"));
  });
}
