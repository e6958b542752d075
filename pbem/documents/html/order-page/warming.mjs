// A browser compiles each of the rules' functions when it is first called, which would make the first taps slow.
// So an order is tried out, unseen, while the player reads the news.
import {optionsAfter} from "./drafting.mjs";
import {placeNamed} from "./geometry.mjs";
import {ask} from "./given.mjs";
import {later} from "./later.mjs";
import {recall, work} from "./work.mjs";

/** @param {string} unit */
function tryAnOrder(unit) {
  const goal = placeNamed(recall("goals", unit).places[0])?.at ?? recall("range", 0, unit);
  const [order] = goal ? ask("aim", ...goal, "", unit).orders : [];
  if (order) {
    ask("lines", ...work.lines, order.line);
    ask("lines", ...work.lines);
  }
}

export function warmUp() {
  later(() => recall("question"));
  later(() => optionsAfter(optionsAfter("").next[0]?.line ?? ""));
  later(() => recall("ready").slice(0, 1).forEach(unit => recall("starts", unit)));
  later(() => recall("ready").slice(0, 1).forEach(tryAnOrder));
}
