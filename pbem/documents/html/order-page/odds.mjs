// The odds of the orders so far. The trials are played a few at a time, so the page goes on answering.
import {placeNamed} from "./geometry.mjs";
import {ask} from "./given.mjs";
import {later} from "./later.mjs";
import {mistakeNotes, refill} from "./widgets.mjs";
import {work} from "./work.mjs";

const TRIALS = 2000;
const BATCH_MILLISECONDS = 20;

/** @param {number} times @param {number} trials @returns {string} */
function percent(times, trials) {
  const share = Math.round(100 * times / trials);
  return times > 0 && share === 0 ? "under 1%" : times < trials && share === 100 ? "over 99%" : `${share}%`;
}

/** @param {Odds["battles"][0]} battle @param {number} trials @returns {HTMLElement} */
function battleOdds({place, number, fought, won}, trials) {
  const name = place ? `At ${placeNamed(place)?.label ?? place}${number > 1 ? `, battle ${number}` : ""}` : `Battle ${number}`;
  return html("div", "chance", html("span", "", `${name}, you win `, html("b", "", percent(won, fought)),
      fought < trials && html("span", "faint", ` if it is fought (${percent(fought, trials)})`)),
    filled(html("meter", ""), {value: won / fought, "aria-hidden": true}, []));
}

/** @param {Odds} odds @returns {Child[]} */
function oddsInWords({trials, battles, seats, lines}) {
  return [...battles.map(battle => battleOdds(battle, trials)), !battles.length && seats.every(({lost}) => !lost) && html("p", "", "These orders set off no battle."),
    ...seats.map(({seat, lost, wins}) => html("p", "", swatch(sideOf(seat)), `${sideOf(seat).name} can expect to lose `,
      html("b", "", (lost / trials).toFixed(1)), " steps", wins > 0 && `, and wins the game here ${percent(wins, trials)}`)),
    ...lines.filter(({lapses}) => lapses).map(({text, lapses}) => html("p", "", html("code", "", text), ` lapses ${percent(lapses, trials)}`)),
    html("p", "faint", `From ${trials} trials with practice dice${trials < TRIALS ? ", and counting" : ""}. ` +
      "The others are taken to keep the usual standing orders, and plans are left out.")];
}

/** @param {HTMLElement} holder @param {number} batch */
function countOdds(holder, batch) {
  const began = performance.now();
  const odds = ask("odds", batch);
  if (!odds)
    return;
  const next = Math.ceil(batch * Math.min(BATCH_MILLISECONDS / (performance.now() - began + 1), 2));
  refill(holder, oddsInWords(odds));
  if (odds.trials < TRIALS)
    later(() => countOdds(holder, Math.min(next, TRIALS - odds.trials)));
}

export function drawOdds() {
  const holder = html("div", "", work.lines.length ? "Counting…" : "Give some orders first.");
  refill(byId("odds"), [html("h2", "", "The odds"), holder]);
  if (!work.lines.length)
    return;
  later(() => {
    const {mistakes} = ask("judge", ...work.lines);
    if (mistakes.length)
      refill(holder, mistakeNotes(mistakes));
    else
      later(() => countOdds(holder, 1));
  });
}
