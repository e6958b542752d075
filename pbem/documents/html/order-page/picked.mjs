// The panel for the picked units: who they are, who may join them, and what they can be told.
import {draftOrder, giveOrder} from "./drafting.mjs";
import {placeAt, placeNamed} from "./geometry.mjs";
import {ground} from "./given.mjs";
import {later} from "./later.mjs";
import {bringIntoSight} from "./looking.mjs";
import {tappableGoals, turnableUnits} from "./overlay.mjs";
import {aimAt, pickUnits, stackAt, toggleUnit, unitsNamed} from "./pointing.mjs";
import {chip, chipsOrMenu, mistakeNotes, row} from "./widgets.mjs";
import {doing, recall, turnTo, units} from "./work.mjs";

/** Past the second, a menu is of less use than the typing box. */
const [MOST_GOAL_BUTTONS, MOST_GOALS_IN_A_MENU] = [12, 300];

/** @param {Unit} unit @returns {HTMLElement} */
export function unitSummary(unit) {
  const facts = [unit.label?.includes(unit.name) === false && unit.name, unit.values, strengthOf(unit), unit.status, placeNamed(unit.where)?.label ?? unit.where, unit.group];
  return html("div", "summary", swatch(sideOf(unit.seat)), html("b", "", unit.label ?? unit.name), " ",
    html("span", "faint", facts.filter(Boolean).join(" · ")));
}

/** @param {string[]} names */
export function pickFromList(names) {
  pickUnits(names);
  later(() => bringIntoSight(names));
}

/** @param {AimedOrder} order @param {boolean} amending @returns {HTMLElement} */
export function aimedChip({line}, amending) {
  return chip(line, () => giveOrder(line, amending), "order instead");
}

/** @param {string} name @returns {HTMLElement} */
function memberChip(name) {
  return filled(chip(name, () => toggleUnit(name), "unit"), {"aria-pressed": doing.picked.includes(name)}, []);
}

/** @returns {HTMLElement[]} */
function companyChips() {
  const [first] = unitsNamed(doing.picked);
  const ready = recall("ready");
  const stack = first.at ? stackAt(first.where) : [];
  const group = ready.filter(name => first.group && units.get(name)?.group === first.group);
  const offered = doing.gathering ? ready : stack.length > 1 ? stack : [];
  /** @type {(label: string, names: string[]) => HTMLElement[]} */
  const all = (label, names) => names.some(name => !doing.picked.includes(name)) ? [chip(label, () => pickUnits(names))] : [];
  const more = chip("+ Add units", () => turnTo({picked: doing.picked, gathering: !doing.gathering}));
  return [...[...new Set([...offered, ...doing.picked.length > 1 ? doing.picked : []])].map(memberChip),
          ...stack.length > 1 ? all(`All ${stack.length} here`, stack) : [],
          ...group.length > 1 && String(group) !== String(stack) ? all(`All of ${first.group}`, group) : [],
          ...ready.length > 1 ? [filled(more, {"aria-pressed": doing.gathering}, [])] : []];
}

/** For the keyboard, and for a goal that is out of sight.
 * @returns {HTMLElement[]} */
function goalChips() {
  const {places, pieces} = tappableGoals();
  const targets = unitsNamed(pieces).flatMap(unit => {
    const place = unit.at && placeAt(unit.at);
    return place ? [{label: unit.name, act: () => aimAt(place.at, unit), className: "hostile"}] : [];
  });
  const goals = (places.length > MOST_GOALS_IN_A_MENU ? [] : places).flatMap(name => placeNamed(name) ?? []).map(place => (
    {label: place.label ? `${place.label} (${place.name})` : place.name, act: () => aimAt(place.at, null), className: "goal"}));
  return [...chipsOrMenu("Target", targets, MOST_GOAL_BUTTONS), ...chipsOrMenu("Go to", goals, MOST_GOAL_BUTTONS)];
}

/** @returns {string} */
function pickedHint() {
  const {places, pieces} = tappableGoals();
  const isReady = doing.picked.every(name => recall("ready").includes(name));
  if (doing.gathering)
    return "Tap more of your units, and then where they go.";
  if (ground.kind === "plane" && isReady && unitsNamed(doing.picked).some(unit => !unit.at))
    return "It is off the map. Tap where it is to head for.";
  if (ground.kind === "plane" && [0, 90, 180, 270].some(bearing => recall("range", bearing, ...doing.picked)))
    return `Drag it, or tap where it goes or whom it attacks.${turnableUnits().length ? " The knob turns it." : ""}`;
  if (places.length || pieces.length)
    return "Tap a marked place or enemy.";
  if (recall("goals", ...doing.picked).pieces.length)
    return "Tap another of your units, to see what the two can do.";
  return ground.kind === "none" ? "" : "It has nowhere to go now. Tap a place, and the rules may say why.";
}

/** @returns {Child[]} */
export function pickedPanel() {
  const picked = unitsNamed(doing.picked);
  const [company, hint, deeds] = [row(), html("p", "faint"), row()];
  const names = doing.picked.join(", ");
  later(() => {
    company.append(...companyChips());
    hint.append(pickedHint());
  });
  later(() => deeds.append(...recall("starts", ...doing.picked).map(start => (
    chip(`${start.slice(0, -names.length).trim()}…`, () => draftOrder(start, false), "verb"))), ...goalChips()));
  return [html("div", "heading", picked.length > 1 ? html("b", "", `${picked.length} units`) : unitSummary(picked[0]),
            filled(button("close", () => turnTo(), "×"), {"aria-label": "Let go"}, [])),
          ...mistakeNotes(doing.mistakes), doing.instead.length > 0 && row(...doing.instead.map(order => aimedChip(order, false))),
          company, hint, deeds];
}
