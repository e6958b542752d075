// The orders so far, as the mail will have them.
import {turn} from "./given.mjs";
import {mistakeNotes, refill} from "./widgets.mjs";
import {doing, listing, setLines, work} from "./work.mjs";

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
  return html("li", in_plan && kind === "play" ? "planned" : "",
    html("div", "heading", html("code", "", text), !doing.amending && filled(button("close", remove, "×"), {"aria-label": `Remove ${text}`}, [])),
    supposed && mistakes.length > 0 && html("p", "faint", "As things stand, this would lapse:"), ...mistakeNotes(mistakes));
}

export function drawList() {
  const queued = turn.queued_orders ?? [];
  refill(byId("list"), [
    listing.lines.length > 0 && html("h2", "", "Your orders"), html("ol", "", ...listing.lines.map(listItem)),
    queued.length > 0 && html("p", "faint", `These lines of your last mail still wait their turn, unless you give new ones: ${queued.join("; ")}`)]);
}
