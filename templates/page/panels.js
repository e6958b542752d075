// The words beside and below the map: an entry's story, the forces, a unit's history and a die's proof.
// Reads data of version 2.

/** @typedef {{go: (entry: number) => void, pickUnit: (name: ?string) => void, pickDie: (run: Run, die: Die) => void}} Actions */

/** The pips of each face, in a grid of nine that is read like a page. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {Run} run @param {Die} die @returns {string} */
function rollName(run, die) {
  return `${run.secret ? "Secret roll" : "Roll"} ${die.number}`;
}

/** @param {Run} run @param {Die} die @param {Actions} actions @returns {HTMLElement} */
function dieButton(run, die, actions) {
  const pips = run.sides === 6 && PIPS[die.value - 1];
  const face = pips ? svg("svg", {viewBox: "0 0 24 24"}, ...[...pips].map(Number).map(at => (
    svg("circle", {cx: 5.5 + at % 3 * 6.5, cy: 5.5 + Math.floor(at / 3) * 6.5, r: 2.3})))) : String(die.value);
  const words = `${rollName(run, die)}: ${die.value}${die.result ? `, ${die.result}` : ""}`;
  return filled(button(`die${die.succeeds ? " succeeds" : ""}`, () => actions.pickDie(run, die), face), {title: words, "aria-label": words}, []);
}

/** @param {Run} run @returns {string} */
function termsOf(run) {
  return `${run.handful}${run.needs ? `, needing ${run.needs}` : ""}${run.modified ? ` (${run.modified})` : ""}`;
}

/** @param {Step} step @param {Actions} actions @returns {HTMLElement} */
function stepLine({text, run, is_lapse}, actions) {
  if (!run)
    return html("p", is_lapse ? "lapse" : "", text);
  return html("div", "run",
    html("span", "", run.purpose, run.outcome && ": ", html("b", "", run.outcome), " ", html("span", "faint", termsOf(run))),
    html("span", "dice", ...run.dice.map(die => dieButton(run, die, actions))));
}

/** @param {Moment} moment @param {Actions} actions */
function tellStory(moment, actions) {
  const story = byId("story");
  story.className = moment.voided_by ? "void" : "";
  story.replaceChildren();
  filled(story, {}, [
    moment.voided_by > 0 && html("p", "verdict wrong", `Void: entry ${moment.voided_by} rewound the game to before this.`),
    html("h3", "", moment.heading),
    html("p", "faint", moment.time.replace("T", " ").replace(/:\d\dZ$/, " UTC")),
    moment.lines.length > 0 && html("details", "", html("summary", "", "The orders"), html("pre", "", moment.lines.join("\n"))),
    ...moment.notices.map(notice => html("p", "said", notice.text)),
    ...moment.passages.map(passage => html("div", passage.is_battle ? "battle" : passage.is_turn ? "turn" : "",
      passage.title && html("h4", "", passage.title), ...passage.steps.map(step => stepLine(step, actions))))]);
  story.scrollTop = 0;
}

/** @param {[string, Child][]} facts those with no value are left out @returns {HTMLElement[]} */
function factList(facts) {
  return facts.filter(([, value]) => value).flatMap(([name, value]) => (
    [html("dt", "", name.charAt(0).toUpperCase() + name.slice(1)), html("dd", "", value)]));
}

/** @param {Unit} unit @returns {string} */
function strengthOf(unit) {
  return unit.full_strength > 1 ? `${unit.strength}/${unit.full_strength}` : "";
}

/** @param {Side} side @returns {HTMLElement} */
function swatch(side) {
  return filled(html("span", "swatch"), {style: `background: ${side.body}`}, []);
}

/** @param {Moment} moment @param {Actions} actions */
function listForces(moment, actions) {
  const chip = unit => button(`unit${unit.on_board ? "" : " absent"}`, () => actions.pickUnit(unit.name), unit.name, " ",
    html("span", "faint", unit.where), " ", unit.on_board && html("span", isWeakened(unit) ? "weak" : "", strengthOf(unit)));
  byId("forces-when").textContent = `after entry ${moment.entry}`;
  byId("tracks").replaceChildren(...factList(tracksOf(moment)));
  byId("forces").replaceChildren(...[...GAME.sides, GAME.neutral].flatMap(side => {
    const units = [...moment.units.values()].filter(unit => unit.seat === side.seat);
    const groups = [...new Set(units.map(unit => unit.group))].flatMap(group => (
      [group && html("h4", "", group), html("div", "units", ...units.filter(unit => unit.group === group).map(chip))]));
    return units.length ? [html("div", "", html("h3", "", swatch(side), side.name ?? "Markers"), ...groups)] : [];
  }));
}

/** An entry may run on into later turns. @param {Moment} moment @returns {{entry: number, turn: number, title: string}[]} */
function battlesOf({entry, turn, passages}) {
  return passages.flatMap(({is_battle, title}, at) => (
    is_battle ? [{entry, title, turn: turn - passages.slice(at).filter(later => later.is_turn).length}] : []));
}

/** The game in figures, and every battle that stands. @param {Actions} actions */
function summarise(actions) {
  const battles = STANDING.flatMap(battlesOf);
  const dice = STANDING.flatMap(runsOf).reduce((count, run) => count + run.dice.length, 0);
  const totals = {turns: MOMENTS.at(-1).turn, entries: MOMENTS.length, battles: battles.length, dice};
  byId("totals").replaceChildren(...Object.entries(totals).map(([name, total]) => html("div", "", ...factList([[name, String(total)]]))));
  byId("battles").parentElement.hidden = battles.length === 0;
  filled(byId("battles"), {}, battles.flatMap(({entry, turn, title}, at) => [
    turn !== battles[at - 1]?.turn && html("h4", "", `Turn ${turn}`),
    button("link", () => {
      actions.go(entry);
      byId("table").scrollIntoView({block: "nearest"});
    }, title)]));
}

/** @param {Unit} [before] @param {Unit} [unit] @returns {string} what became of it; empty if nothing did */
function changeInWords(before, unit) {
  if (!unit)
    return before ? "no longer seen" : "";
  if (!before)
    return unit.on_board ? `at ${unit.where}` : unit.where;
  return [
    unit.where !== before.where && (unit.on_board ? `${before.on_board ? "to" : "enters at"} ${unit.where}` : unit.where),
    unit.label !== before.label && `known to be ${unit.label}`,
    unit.strength !== before.strength && unit.on_board && `strength ${unit.strength} of ${unit.full_strength}`,
    unit.status !== before.status && unit.on_board && (unit.status ?? `no longer ${before.status}`),
  ].filter(Boolean).join("; ");
}

/** @param {string} name @param {Moment} moment @param {Actions} actions @returns {Child[]} */
function unitCard(name, moment, actions) {
  const unit = moment.units.get(name);
  const history = STANDING.map((past, at) => {
    const change = changeInWords(STANDING[at - 1]?.units.get(name), past.units.get(name));
    return change && button("link", () => actions.go(past.entry), html("span", "faint", `Entry ${past.entry} `), change);
  });
  const facts = unit && [["called", unit.label !== name && name], ["side", sideOf(unit.seat).name], ["group", unit.group],
                         ["kind", unit.symbol], ["values", unit.values], ["where", unit.where],
                         ["facing", unit.on_board && unit.facing_name], ["strength", strengthOf(unit)],
                         ["status", unit.status], ...Object.entries(unit.details)];
  return [html("h3", "", unit && swatch(sideOf(unit.seat)), unit?.label ?? name),
          unit ? html("dl", "paired", ...factList(facts)) : html("p", "", "It is not in view after this entry."),
          html("h4", "", "Its history"), ...history];
}

/** @param {string} text @returns {Promise<string>} */
async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map(byte => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} seal @returns {Promise<string|undefined>} */
async function secretSeedBehind(seal) {
  const seals = await Promise.all(GAME.secret_seeds.map(sha256));
  return GAME.secret_seeds[seals.indexOf(seal)];
}

/** Works a die out afresh from its seed and cut. @param {Moment} moment @param {Run} run @param {Die} die @returns {Promise<Child[]>} */
async function dieProof(moment, run, die) {
  if (!crypto.subtle)
    return [html("p", "verdict", "Browsers hash only for a saved file or an https address. Save this page, and open it again.")];
  const seal = run.secret ? moment.secret_seal : moment.seal;
  const seed = run.secret ? await secretSeedBehind(seal) : moment.throw.seed;
  if (!seed)
    return [html("p", "verdict", "This die's seed stays sealed until the game is over."), html("code", "", seal)];
  const text = `${seed}:${moment.cut ?? ""}:${die.index}`;
  const digits = (await sha256(text)).slice(0, 12);
  const face = parseInt(digits, 16) % run.sides + 1;
  const fault = await sha256(seed) !== seal ? "The seed does not fit the seal that was shown before the throw."
                                            : face !== die.value && `The seed and cut give ${face}, not ${die.value}.`;
  const code = words => html("code", "", words);
  return [
    html("p", `verdict ${fault ? "wrong" : "sound"}`, fault ? `✗ ${fault}` : `✓ Your browser gets ${face} too, and the seed fits its seal.`),
    html("dl", "", ...factList([["seal", code(seal)], ["cut", moment.cut || "none"], ["seed:cut:j", code(text)],
                                ["SHA-256", code(`${digits}…`)], ["face", `${parseInt(digits, 16)} mod ${run.sides}, plus 1, is ${face}`]]))];
}

/** @param {Moment} moment @param {Run} run @param {Die} die @returns {Promise<Child[]>} */
async function dieCard(moment, run, die) {
  return [html("h3", "", `${rollName(run, die)}: ${die.value}${die.result ? `, ${die.result}` : ""}`),
          html("p", "", `${run.purpose}: ${termsOf(run)}`), ...await dieProof(moment, run, die)];
}
