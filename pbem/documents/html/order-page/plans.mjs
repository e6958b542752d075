// Plans: orders for a chit that has not been drawn yet, which are clicked out like any others.
import {addLine} from "./drafting.mjs";
import {turn} from "./given.mjs";
import {lookAtOwnUnits} from "./looking.mjs";
import {setPane} from "./panes.mjs";
import {chip, row} from "./widgets.mjs";
import {listing, recall, setLines, work} from "./work.mjs";

/** A host who plays may give no orders while another seat's form is out.
 * @returns {boolean} */
export function mayWriteAhead() {
  return !turn.over && !turn.resigned && (!turn.is_host || turn.your_decision !== null);
}

/** A plan that has no orders yet is dropped.
 * @returns {string[]} */
function withPlanEnded() {
  if (!listing.plan_is_open)
    return work.lines;
  return listing.lines[listing.lines.length - 1].text.startsWith("when") ? work.lines.slice(0, -1) : [...work.lines, recall("plans").end];
}

/** @param {string} line */
function startPlan(line) {
  setPane("orders");
  setLines([...withPlanEnded(), line]);
  lookAtOwnUnits();
}

/** @returns {Child[]} */
export function chitChips() {
  const chits = mayWriteAhead() ? recall("plans").chits.filter(({line}) => !work.lines.includes(line)) : [];
  return chits.length ? [html("p", "faint", "To save a mail, plan now for a chit that is still to be drawn:"),
                         row(...chits.map(({name, line}) => chip(name, () => startPlan(line), "chit")))] : [];
}

/** @returns {?HTMLElement} */
export function planBanner() {
  const opening = listing.lines.filter(({text, in_plan}) => in_plan && text.startsWith("when")).pop();
  return listing.plan_is_open && opening
    ? html("div", "banner plan", html("span", "", "A plan for ", html("b", "", opening.text)), chip("End plan", () => setLines(withPlanEnded())))
    : null;
}

/** @returns {Child[]} */
export function plansSection() {
  const made = recall("plans").made.filter(({withdrawal}) => !work.lines.includes(withdrawal));
  const chits = chitChips();
  return made.length || chits.length ? [html("h2", "", "Plans"), ...chits, ...made.map(({withdrawal, lines}) => (
    html("div", "banner", html("pre", "", lines.join("\n  ")), chip("Withdraw", () => addLine(withdrawal)))))] : [];
}
