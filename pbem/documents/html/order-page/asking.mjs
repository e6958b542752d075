// The top of the orders pane: what is asked, and a button for each thing that may come next.
import {currentOptions, draftOrder, draftWithValue, giveOrder, isWording, needsValue} from "./drafting.mjs";
import {ground, turn} from "./given.mjs";
import {later} from "./later.mjs";
import {bringIntoSight} from "./looking.mjs";
import {openPane} from "./panes.mjs";
import {aimedChip, pickFromList, pickedPanel, unitSummary} from "./picked.mjs";
import {chitChips, planBanner} from "./plans.mjs";
import {unitsNamed} from "./pointing.mjs";
import {capital, chip, chipsOrMenu, field, mistakeNotes, refill, row} from "./widgets.mjs";
import {doing, listing, recall, turnTo, units, work} from "./work.mjs";

const MOST_ADDITIONS = 10;
const LONGEST_PROMPT = 170;
const ROOMY = matchMedia("(min-width: 900px) and (min-height: 600px)");
const MOST_OPEN_NOTES = 6;

/** @param {string} line @param {boolean} [amending] */
function chooseLine(line, amending) {
  draftOrder(line, amending);
  if (doing.draft !== null)
    later(() => bringIntoSight([]));
}

/** @param {OrderOption} option @returns {HTMLElement} */
function valueField(option) {
  const example = option.line?.split(" ").pop() ?? `turn ${listing.view.turn}`;
  const attributes = {number: {type: "number", value: example}, point: {placeholder: "or type a place"}, text: {value: example}};
  return field(capital(option.label), attributes[/** @type {keyof attributes} */ (option.kind)], "OK", value => draftWithValue(option, value));
}

/** @param {OrderOption[]} options @returns {HTMLElement[]} */
function optionChips(options) {
  return [...new Set(options.map(({kind}) => kind))].flatMap(kind => {
    const alike = options.filter(option => option.kind === kind);
    if (needsValue(alike[0]))
      return [valueField(alike[0])];
    return chipsOrMenu(capital(kind), alike.map(({label, line}) => (
      {label: label === "," ? "and" : label, act: () => chooseLine(line ?? ""), className: kind === "word" ? "verb" : ""})));
  });
}

/** Where only one word can follow a whole order, the choices are those after it: "with 3Pz", and not "with".
 * @param {OrderOption[]} options @returns {OrderOption[]} */
function spreadOut(options) {
  const [only, other] = options;
  const after = only?.line && !other && isWording(only) ? recall("options", 0, only.line).next : [];
  return after.length && !after.some(needsValue) ? after.map(option => ({...option, label: `${only.label} ${option.label}`})) : options;
}

/** What the form says of choices that are not on the map, such as a card's text.
 * @param {OrderOption[]} options @returns {HTMLElement} */
function notesOn(options) {
  const names = options.filter(option => !isWording(option) && !needsValue(option) && !isOnTheMap(option)).map(({label}) => label);
  const notes = recall("question")?.choices.filter(line => names.some(name => line.includes(name))) ?? [];
  return html("ul", "notes", ...notes.map(line => html("li", "", line)));
}

/** @param {OrderOption} option @returns {boolean} */
function isOnTheMap({kind}) {
  return ground.kind !== "none" && [ground.place_kind, "point", ...ground.piece_kinds].includes(kind);
}

/** @param {boolean} mayCancel @returns {Child[]} */
function draftPanel(mayCancel) {
  const {text, complete, next} = currentOptions();
  const asItIs = complete && chip(next.length ? `Just “${text}”` : text, () => giveOrder(text, doing.amending), "verb");
  if (!next.length)
    return [row(asItIs)];
  return [html("div", "heading", html("code", "draft", `${text} …`),
            mayCancel && filled(button("close", () => turnTo(), "×"), {"aria-label": "Cancel"}, [])),
          ...mistakeNotes(doing.mistakes), next.some(isOnTheMap) && html("p", "faint", "Tap it on the map, or choose:"),
          row(...optionChips(spreadOut(next)), asItIs), notesOn(next)];
}

/** A verb that is a whole order by itself waits for what may follow it, unless it ends the decision.
 * @param {string} line @param {boolean} ends */
function chooseVerb(line, ends) {
  const {complete, next} = recall("options", 0, line);
  if (complete && next.length && !ends)
    turnTo({draft: line});
  else
    chooseLine(line);
}

/** What can be added to the order that has just been given.
 * @param {string} line @returns {HTMLElement[]} */
function additions(line) {
  const {next} = recall("options", 1, line);
  const reopen = () => turnTo({draft: line, amending: true});
  const words = next.filter(isWording);
  const names = next.filter(option => !words.includes(option) && !needsValue(option));
  const shown = [...words, ...names.length <= MOST_ADDITIONS ? names : []];
  return [...shown.map(option => (
            chip(`+ ${option.label}`, () => chooseLine(option.line ?? "", true), "small"))),
          ...shown.length < next.length ? [chip("+ more…", reopen, "small")] : []];
}

/** @returns {HTMLElement} */
function lastOrderPanel() {
  const line = work.lines[work.lines.length - 1];
  const added = row(...doing.instead.map(order => aimedChip(order, true)));
  later(() => added.prepend(...additions(line)));
  return html("div", "given", html("code", "", line), ...mistakeNotes(doing.mistakes), added);
}

/** The verbs that a form leaves out are folded away.
 * @param {Verb[]} verbs @returns {Child[]} */
function verbChips(verbs) {
  /** @param {OrderOption} option */
  const verbsOf = ({label}) => verbs.filter(({word}) => label === word || label.startsWith(`${word} `));
  /** @param {OrderOption} option */
  const verbChip = option => {
    const ends = verbsOf(option).some(verb => verb.ends && verb.word === option.label);
    return chip(option.label, () => chooseVerb(option.line ?? "", ends), ends ? "verb ends" : "verb", verbsOf(option)[0]?.help);
  };
  const {next} = currentOptions();
  const rare = next.filter(option => verbsOf(option).length && verbsOf(option).every(verb => verb.rare));
  return [row(...next.filter(option => !rare.includes(option)).map(verbChip)),
          rare.length > 0 && html("details", "", html("summary", "", "Other orders"), row(...rare.map(verbChip)))];
}

/** @returns {Child[]} */
function readyChips() {
  const ready = unitsNamed(recall("ready")).map(unit => ({label: unit.name, act: () => pickFromList([unit.name]), className: "unit"}));
  return ready.length ? [html("p", "faint", ground.kind === "none" ? "Your pieces:" : "Tap one of your units, on the map or here:"),
                         row(...chipsOrMenu("Unit", ready))] : [];
}

/** @returns {Child[]} */
function questionPanel() {
  const question = recall("question");
  if (!question)
    return [];
  const hasOneStart = currentOptions().text !== "";
  // The rest of a long prompt tells how to write what is tapped here.
  const [brief, ...more] = question.prompt.length > LONGEST_PROMPT ? question.prompt.split(/\. (?=[A-Z"])/) : [question.prompt];
  const notes = html("details", "", html("summary", "", "More about this"), html("p", "prompt", more.join(". ")),
    html("ul", "notes", ...question.choices.map(line => html("li", "", line))));
  notes.open = ground.kind === "none" || (ROOMY.matches && question.choices.length <= MOST_OPEN_NOTES);
  return [html("p", "prompt", more.length ? `${brief}.` : brief),
          question.routine && html("p", "faint", `Unless you answer this, your standing orders do: ${question.routine}`),
          ...hasOneStart ? draftPanel(false) : [...verbChips(question.verbs), ...readyChips()], more.length + question.choices.length > 0 && notes];
}

/** Why no more can be tapped, or what more would rest on.
 * @returns {?string} */
function standingNote() {
  if (turn.over)
    return `The game is over: ${turn.winner_name ? `${turn.winner_name} wins` : "it is a draw"}.`;
  if (turn.owes_cut)
    return "Dice come next, and they wait for your cut. The page has made one, so just send it.";
  if (listing.plan_is_open)
    return null;
  if (listing.asked)
    return listing.barrier ? "Dice come next. Send now to see them, or give more orders for afterwards; any that no longer fit will lapse." : null;
  if (!turn.your_decision && !listing.lines.some(line => line.kind === "play" && !line.in_plan))
    return `The game waits for ${turn.awaited}. Under More, you can still talk${turn.is_host ? "" : ", and plan ahead"}.`;
  return listing.barrier === "die" ? "Dice come next, so your orders are ready to send." : "Your orders are ready to send.";
}

/** @returns {Child[]} */
function idlePanel() {
  const note = standingNote();
  const inspected = units.get(doing.inspected ?? "");
  const rest = html("div", "");
  const maySend = work.lines.length > 0 || turn.owes_cut;
  const fill = () => filled(rest, {}, [...questionPanel(), ...listing.asked ? [] : chitChips()]);
  // A new order is shown first. Otherwise the buttons come at once, and do not jump.
  if (doing.lastIsOpen)
    later(fill);
  else
    fill();
  return [inspected && unitSummary(inspected), doing.lastIsOpen && lastOrderPanel(),
          note && html("div", "banner", html("span", "", note), maySend && chip("Send…", () => openPane("send"), "main")), rest];
}

export function drawAsking() {
  const inspected = doing.picked.length ? units.get(doing.inspected ?? "") : null;
  refill(byId("asking"), [planBanner(), inspected && unitSummary(inspected),
                          ...doing.picked.length ? pickedPanel() : doing.draft !== null ? draftPanel(true) : idlePanel()]);
}
