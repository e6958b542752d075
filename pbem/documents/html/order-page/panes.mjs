// Which pane is open beside the map.
import {turnTo} from "./work.mjs";

/** @typedef {"news"|"orders"|"forces"|"more"|"odds"|"send"} Pane */

/** @type {Pane} */
export let pane = "orders";

/** @param {Pane} name */
export function setPane(name) {
  if (name !== pane)
    byId("panel").scrollTop = 0;
  pane = name;
  for (const section of byId("panel").children)
    section.toggleAttribute("hidden", section.id !== name);
  for (const opener of document.querySelectorAll("[data-pane]"))
    opener.setAttribute("aria-pressed", String(opener.getAttribute("data-pane") === name));
}

/** @param {Pane} name */
export function openPane(name) {
  setPane(name);
  turnTo();
}
