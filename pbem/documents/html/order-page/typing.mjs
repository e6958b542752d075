// The box for orders in the player's own words, with what may come next under it.
import {asTyped, needsValue} from "./drafting.mjs";
import {ask} from "./given.mjs";
import {later} from "./later.mjs";
import {chip, mistakeNotes, refill, row} from "./widgets.mjs";
import {recall, setLines, turnTo, work} from "./work.mjs";

const MOST_COMPLETIONS = 12;

/** @returns {HTMLInputElement} */
function typingBox() {
  return /** @type {HTMLInputElement} */ (byId("typed"));
}

/** @returns {OrderOption[]} */
function completions() {
  const text = asTyped(typingBox().value);
  return text ? recall("options", 0, text).next.filter(option => !needsValue(option)).slice(0, MOST_COMPLETIONS) : [];
}

/** @param {OrderOption} option */
function completeWith({line}) {
  typingBox().value = `${line} `;
  typingBox().focus();
  showCompletions();
}

function showCompletions() {
  refill(byId("completions"), [row(...completions().map(option => chip(option.label, () => completeWith(option), "small")))]);
  byId("completions").scrollIntoView({block: "nearest"});
}

/** @param {string[]} lines @param {?string} cut */
function acceptTyped(lines, cut) {
  typingBox().value = "";
  byId("completions").replaceChildren();
  work.cut = cut ?? work.cut;
  setLines(lines);
}

function enterTyped() {
  turnTo();
  const {lines, mistakes, cut} = ask("typed", asTyped(typingBox().value));
  const added = lines?.filter(line => !work.lines.includes(line)) ?? [];
  if (lines && !mistakes.length)
    acceptTyped(lines, cut);
  else
    refill(byId("completions"), [...mistakeNotes(mistakes), lines && row("Did you mean:", chip(added.join("; "), () => acceptTyped(lines, cut), "order"))]);
  later(() => byId("completions").scrollIntoView({block: "nearest"}));
}

export function listenToTyping() {
  typingBox().addEventListener("input", showCompletions);
  typingBox().addEventListener("keydown", event => {
    const [only, other] = event.key === "Tab" && !event.shiftKey ? completions() : [];
    if (only && !other) {
      event.preventDefault();
      completeWith(only);
    }
  });
  byId("typing").addEventListener("submit", event => {
    event.preventDefault();
    if (typingBox().value.trim())
      enterTyped();
  });
}
