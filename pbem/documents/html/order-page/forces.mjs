// All that the view has: the tracks, and every piece, on the map or off it.
import {bringIntoSight} from "./looking.mjs";
import {setPane} from "./panes.mjs";
import {pickFromList} from "./picked.mjs";
import {isOwn} from "./pointing.mjs";
import {refill, row} from "./widgets.mjs";
import {doing, listing, recall, turnTo, units} from "./work.mjs";

/** @param {Unit} unit */
function chooseFromForces(unit) {
  if (isOwn(unit) && recall("ready").includes(unit.name)) {
    setPane("orders");
    pickFromList([unit.name]);
  } else {
    turnTo({inspected: unit.name});
    bringIntoSight([unit.name]);
  }
}

/** @param {Unit} unit @returns {HTMLElement[]} */
function forceChip(unit) {
  const facts = factList([["name", unit.label], ["values", unit.values], ["strength", strengthOf(unit)], ["status", unit.status], ...Object.entries(unit.details)]);
  return [button(`chip unit${unit.on_board ? "" : " absent"}`, () => chooseFromForces(unit), unit.name, " ", html("span", "faint", unit.where)),
          ...unit.name === doing.inspected ? [html("dl", "card", ...facts)] : []];
}

/** @returns {HTMLElement} */
export function trackList() {
  return html("dl", "", ...factList(Object.entries(listing.view.tracks)));
}

export function drawForces() {
  refill(byId("forces"), [trackList(), ...[...GAME.sides, GAME.neutral].flatMap(side => {
    const own = [...units.values()].filter(unit => unit.seat === side.seat);
    const groups = [...new Set(own.map(unit => unit.group))].flatMap(group => (
      [group && html("h3", "", group), row(...own.filter(unit => unit.group === group).flatMap(forceChip))]));
    return own.length ? [html("h2", "", swatch(side), side.name ?? "Markers"), ...groups] : [];
  })]);
}
