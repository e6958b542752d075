// Writes an order a piece at a time, from the options that the rules give.
import {ask} from "./given.mjs";
import {doing, listing, recall, setLines, turnTo, work} from "./work.mjs";

/** @param {OrderOption} option @returns {boolean} whether the player must say which number, point or words */
export function needsValue(option) {
  return ["number", "point", "text"].includes(option.kind);
}

/** @param {OrderOption} option @returns {boolean} */
export function isWording({kind}) {
  return kind === "word" || kind === "choice";
}

/** Goes on for as long as there is no choice.
 * @param {string} text @param {number} back lines to take back first
 * @returns {OrderOptions & {text: string}} */
export function optionsAfter(text, back = 0) {
  const options = recall("options", back, text);
  const [only, other] = options.next;
  return !options.complete && only?.line && !other && !needsValue(only) ? optionsAfter(only.line, back) : {...options, text};
}

/** What a tap would add to: the draft, or else what every order must start with.
 * @returns {OrderOptions & {text: string}} */
export function currentOptions() {
  return listing.asked ? optionsAfter(doing.draft ?? "") : {complete: false, next: [], text: ""};
}

/** @param {string} line a legal one @param {boolean} amending @param {AimedOrder[]} [instead] */
export function giveOrder(line, amending, instead = []) {
  setLines([...amending ? work.lines.slice(0, -1) : work.lines, line], {lastIsOpen: true, instead});
}

/** Takes a draft this far. It joins the list as soon as it is an order.
 * @param {string} start @param {boolean} [amending] */
export function draftOrder(start, amending = doing.amending) {
  const {complete, text} = optionsAfter(start, amending && !doing.amending ? 1 : 0);
  if (complete)
    giveOrder(text, amending);
  else
    turnTo({draft: text, amending});
}

/** @param {string} text @param {OrderOption} option a number or a point @param {string} value @returns {string} */
export function withValue(text, option, value) {
  return `${text}${option.line?.startsWith(`${text},`) ? "," : ""} ${asTyped(value)}`;
}

/** @param {string} line @returns {boolean} whether it is a legal order, or the start of one */
export function leadsOn(line) {
  const {complete, next} = recall("options", 0, line);
  return complete || next.length > 0;
}

/** For a value of the player's own, which may be illegal.
 * @param {OrderOption} option @param {string} value */
export function draftWithValue(option, value) {
  const {text} = currentOptions();
  const line = withValue(text, option, value);
  if (option.kind !== "text" && leadsOn(line)) {
    draftOrder(line);
    return;
  }
  const {lines, mistakes} = ask("typed", line);
  if (lines && !mistakes.length)
    setLines(lines, {lastIsOpen: true});
  else
    turnTo({draft: text, amending: doing.amending, mistakes});
}

/** A phone's keyboard curls quotes and lengthens dashes.
 * @param {string} text @returns {string} */
export function asTyped(text) {
  return text.normalize("NFC").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[‐-―−]/g, "-").replace(/[\p{Cc}\s]+/gu, " ").trim();
}

/** For a line that need not wait its turn, such as a standing order or talk.
 * @param {string} line @returns {Mistake[]} */
export function addLine(line) {
  const {lines, mistakes} = ask("typed", line);
  if (lines && !mistakes.length)
    setLines(lines);
  return mistakes;
}
