// The orders so far, as the mail will have them.
import {turn} from "./given.mjs";
import {unitSummary} from "./picked.mjs";
import {isOwn} from "./pointing.mjs";
import {mistakeNotes, refill} from "./widgets.mjs";
import {doing, listing, setLines, units, work} from "./work.mjs";

/** @param {number} index @returns {number} how many lines go with this one: a plan's first takes the whole plan */
function linesTakenWith(index) {
  /** @param {Line} line */
  const opens = line => line.in_plan && line.text.startsWith("when");
  const rest = listing.lines.slice(index + 1);
  const end = rest.findIndex(line => !line.in_plan || opens(line));
  return opens(listing.lines[index]) ? 1 + (end < 0 ? rest.length : end) : 1;
}

/** @param {Line} line @param {number} index @returns {HTMLElement} */
function listItem({text, kind, in_plan, supposed, mistakes}, index) {
  const remove = () => setLines([...work.lines.slice(0, index), ...work.lines.slice(index + linesTakenWith(index))]);
  // Without its end, a plan would take in the orders below it.
  const isFixed = doing.amending || (kind === "condition" && text.startsWith("end"));
  return html("li", in_plan && kind === "play" ? "planned" : "",
    html("div", "heading", html("code", "", text), !isFixed && filled(button("close", remove, "×"), {"aria-label": `Remove ${text}`}, [])),
    supposed && mistakes.length > 0 && html("p", "faint", "As things stand, this would lapse:"), ...mistakeNotes(mistakes));
}

/** A seat that may still change its answer is shown what that has made of its units.
 * @returns {HTMLElement[]} */
function unitsAsOrdered() {
  const mayChange = !turn.your_decision && listing.asked && !listing.lines.length;
  return mayChange ? [...units.values()].filter(unit => isOwn(unit) && unit.on_board && unit.status).map(unitSummary) : [];
}

export function drawList() {
  const queued = turn.queued_orders ?? [];
  refill(byId("list"), [
    listing.lines.length > 0 && html("h2", "", "Your orders"), html("ol", "", ...listing.lines.map(listItem)),
    ...unitsAsOrdered(), queued.length > 0 && html("p", "faint", `These lines of your last mail still wait their turn, unless you give new ones: ${queued.join("; ")}`)]);
}
