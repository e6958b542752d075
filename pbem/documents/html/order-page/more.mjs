// The pane for all that does not answer the decision at hand: talk, plans and standing orders.
import {addLine, asTyped} from "./drafting.mjs";
import {turn} from "./given.mjs";
import {mayWriteAhead, plansSection} from "./plans.mjs";
import {capital, chip, field, menu, mistakeNotes, refill, row} from "./widgets.mjs";
import {listing, recall} from "./work.mjs";

/** By topic: the units that its menu is for, as in "for Cav1".
 * @type {Map<number, string>} */
const CHOSEN_SCOPES = new Map();

/** @param {string} line */
function addOrExplain(line) {
  const mistakes = addLine(line);
  refill(byId("more-mistakes"), mistakeNotes(mistakes));
  if (mistakes.length)
    byId("more-mistakes").scrollIntoView({block: "nearest"});
}

/** @param {Topic} topic @param {number} index @returns {HTMLElement} */
function topicMenus({help, general, limited, choices, scopes}, index) {
  const [name] = general.split(":");
  const scope = CHOSEN_SCOPES.get(index) ?? "";
  const own = scope && limited.find(order => order.endsWith(` ${scope}`));
  const current = own ? own.slice(0, -scope.length - 1) : general;
  const orders = [...new Set([...choices, current])];
  const labels = orders.map(order => order.slice(name.length + 1).trim());
  const whose = menu(`${capital(name)}: for whom`, ["for all", ...scopes], scopes.indexOf(scope) + 1, chosen => {
    CHOSEN_SCOPES.set(index, scopes[chosen - 1] ?? "");
    drawMore();
  });
  return html("div", "topic", html("b", "", capital(name)), " ", html("span", "faint", help),
    row(menu(capital(name), labels, orders.indexOf(current), chosen => addOrExplain(`${orders[chosen]} ${scope}`)), scopes.length > 0 && whose),
    ...limited.map(order => html("div", "", html("code", "", order))));
}

/** @returns {Child[]} */
function talkSection() {
  const {proposal} = turn;
  const said = listing.lines.filter(line => line.kind === "talk");
  const answers = proposal && row(...["agree", "decline"].map(word => chip(capital(word), () => addOrExplain(`${word} ${proposal.number}`))));
  return [html("h2", "", "Talk"), proposal && html("p", "", `Proposal ${proposal.number} waits for you: ${proposal.text}`), answers,
          field("Say something to the others", {}, "Add", words => addOrExplain(`say ${asTyped(words)}`)),
          turn.private_talk && html("p", "faint", "For some seats alone, start with their names: ", html("code", "", "to SEAT, SEAT: TEXT")),
          !turn.over && !turn.resigned && row(chip("Propose a draw", () => addOrExplain("propose draw")), chip("Resign", () => addOrExplain("resign"))),
          ...said.map(({text}) => html("div", "", html("code", "", text)))];
}

export function drawMore() {
  const focused = document.activeElement?.getAttribute("aria-label");
  const topics = mayWriteAhead() ? recall("standing") : [];
  refill(byId("more"), [
    filled(html("div", ""), {id: "more-mistakes"}, []), ...talkSection(), ...mayWriteAhead() ? plansSection() : [],
    topics.length > 0 && html("h2", "", "Standing orders"),
    topics.length > 0 && html("p", "faint", "They answer routine questions for you, until you change them."), ...topics.map(topicMenus)]);
  [...byId("more").querySelectorAll("select")].find(select => select.getAttribute("aria-label") === focused)?.focus();
}
