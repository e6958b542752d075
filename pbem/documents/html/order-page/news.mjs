// What has happened since the seat last looked.
import {turn} from "./given.mjs";
import {lookAtOwnUnits} from "./looking.mjs";
import {openPane} from "./panes.mjs";
import {chip, refill} from "./widgets.mjs";

/** @param {Passage} passage @returns {HTMLElement} */
function passageOf({title, is_battle, is_turn, steps}) {
  return html("div", is_battle ? "battle" : is_turn ? "turn" : "", title && html("h3", "", title), ...steps.map(step => stepLine(step, {})));
}

function goToOrders() {
  openPane(turn.owes_cut ? "send" : "orders");
  lookAtOwnUnits();
}

export function drawNewsPane() {
  const call = turn.over ? "The game is over." : turn.your_decision ? `It is your move${turn.deadline ? `, by ${turn.deadline}` : ""}.`
                                                                    : `The game waits for ${turn.awaited}.`;
  refill(byId("news"), [
    html("div", "banner", html("span", "", call), turn.your_decision && chip(turn.owes_cut ? "Send a cut" : "Give orders", goToOrders, "main")),
    turn.proposal && html("div", "banner", `Proposal ${turn.proposal.number} waits for you: ${turn.proposal.text}`, chip("Answer", () => openPane("more"))),
    !turn.has_all_news && html("p", "faint", "There was no room here for all that happened. Your mail has the rest."),
    ...turn.news.flatMap(({heading, notices, passages}) => (
      [html("h2", "", heading), ...notices.map(notice => html("p", "said", notice)), ...passages.map(passageOf)]))]);
  for (const die of byId("news").querySelectorAll(".die"))
    die.toggleAttribute("disabled", true);
}
