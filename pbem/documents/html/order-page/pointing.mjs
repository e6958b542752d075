// What a tap on the map means.
import {currentOptions, draftOrder, draftWithValue, giveOrder, isWording, leadsOn, optionsAfter, withValue} from "./drafting.mjs";
import {ask, ground, turn} from "./given.mjs";
import {doing, listing, recall, turnTo, units} from "./work.mjs";

/** @param {Unit} unit @returns {boolean} */
export function isOwn(unit) {
  return unit.seat === turn.seat;
}

/** @param {Unit} unit @returns {boolean} whether it is the seat's own, or a partner's */
export function isFriendly(unit) {
  return isOwn(unit) || (turn.partners ?? []).includes(unit.seat ?? "");
}

/** @param {string[]} names @returns {Unit[]} */
export function unitsNamed(names) {
  return names.flatMap(name => units.get(name) ?? []);
}

/** The seat's units in a place that can be given an order.
 * @param {string} where @returns {string[]} */
export function stackAt(where) {
  const here = [...units.values()].filter(unit => isOwn(unit) && unit.at && unit.where === where && !coversGround(unit));
  return here.length > 1 ? here.map(unit => unit.name).filter(name => recall("ready").includes(name)) : here.map(unit => unit.name);
}

/** @param {string[]} picked */
export function pickUnits(picked) {
  turnTo({picked, gathering: doing.gathering && picked.length > 0});
}

/** @param {string} name */
export function toggleUnit(name) {
  pickUnits(doing.picked.includes(name) ? doing.picked.filter(other => other !== name) : [...doing.picked, name]);
}

/** The likeliest order is given at once if it gets there. On a plane, open ground past the range means as far as it can.
 * @param {Pair} at on the board @param {?Unit} unit */
export function aimAt(at, unit) {
  const {orders, mistakes} = ask("aim", ...at, unit?.name ?? "", ...doing.picked);
  const meant = orders.find(order => order.arrives || (ground.kind === "plane" && !unit));
  const {picked} = doing;
  const arrivals = unitsNamed(picked).filter(({at}) => !at).map(({name}) => name);
  if (meant)
    giveOrder(meant.line, false, orders.filter(order => order !== meant));
  else
    turnTo({picked, instead: orders, mistakes, inspected: unit && !mistakes.length ? unit.name : null});
  unitsNamed(arrivals).forEach(arrived => arrived.at && reveal(arrived.at));
}

/** @param {string[]} names @param {number} degrees */
export function turnUnits(names, degrees) {
  const {line, amends, mistakes} = ask("turn", degrees, ...names);
  if (line)
    giveOrder(line, amends);
  else
    turnTo({...doing, mistakes});
}

/** @param {OrderOptions & {text: string}} options @param {?Unit} unit @param {?Place} place
 * @returns {string|null|undefined} their text with either added, if that leads on to an order */
function lineWith({text, next}, unit, place) {
  const option = next.find(({kind, label}) => ground.piece_kinds.includes(kind) && label === unit?.name) ??
                 next.find(({kind, label}) => kind === ground.place_kind && [place?.name, place?.label].includes(label));
  const point = next.find(({kind}) => kind === "point");
  const pointed = !option && point && place ? withValue(text, point, place.name) : null;
  return option?.line ?? (pointed && leadsOn(pointed) ? pointed : null);
}

/** A draft steps over a word such as "to" to take the tap.
 * @param {?Unit} unit @param {?Place} place @returns {boolean} whether the order in hand has taken it */
function continueDraft(unit, place) {
  const options = currentOptions();
  const point = options.next.find(({kind}) => kind === "point");
  let line = lineWith(options, unit, place);
  for (const word of doing.draft === null ? [] : options.next.filter(isWording))
    line = line ?? lineWith(optionsAfter(word.line ?? ""), unit, place);
  if (line)
    draftOrder(line);
  else if (point && place)
    draftWithValue(point, place.name);
  else if (doing.draft !== null)
    turnTo({...doing, mistakes: [{line: 0, message: "this order cannot go on with that", rule: null, note: null, help: null}]});
  return Boolean(line || (point && place) || doing.draft !== null);
}

/** A unit that can take an order of its own is picked, and what the others could do with it is offered.
 * @param {Unit} unit @param {Place} place */
function switchTo(unit, place) {
  const instead = ask("aim", ...place.at, unit.name, ...doing.picked).orders.filter(order => order.arrives);
  if (instead.length && !recall("ready").includes(unit.name))
    aimAt(place.at, unit);
  else
    turnTo({picked: [unit.name], instead});
}

/** A second tap on a unit takes its whole stack, and a third lets go.
 * @param {Unit} unit @param {?Place} place @param {boolean} adding */
function tapOwnUnit(unit, place, adding) {
  const {picked} = doing;
  const stack = picked.length && !coversGround(unit) ? stackAt(unit.where) : [];
  if (picked.length === 1 && picked[0] === unit.name && stack.length > 1 && !adding)
    pickUnits(stack);
  else if (adding || picked.includes(unit.name) || (stack.includes(unit.name) && picked.every(name => stack.includes(name))))
    toggleUnit(unit.name);
  else if (place && picked.length)
    switchTo(unit, place);
  else
    pickUnits([unit.name]);
}

/** @param {?Unit} unit @param {?Place} place @param {boolean} adding as with Shift */
export function tapOn(unit, place, adding) {
  if (!doing.picked.length && continueDraft(unit, place))
    return;
  if (!listing.asked)
    turnTo({inspected: unit?.name ?? null});
  else if (unit && isOwn(unit))
    tapOwnUnit(unit, place, adding || doing.gathering);
  else if (doing.picked.length && place)
    aimAt(place.at, unit);
  else
    turnTo(unit ? {inspected: unit.name} : {picked: place ? stackAt(place.name) : []});
}
