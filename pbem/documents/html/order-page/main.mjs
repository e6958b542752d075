// Opens the turn, and draws the page afresh whenever anything changes.
/// <reference path="painter.d.ts" />
/// <reference path="answers.d.ts" />
import {drawAsking} from "./asking.mjs";
import {drawForces, trackList} from "./forces.mjs";
import {board, ground, openTurn, turn} from "./given.mjs";
import {dropWaitingJobs, later} from "./later.mjs";
import {drawList} from "./list.mjs";
import {lookAtNews, lookAtOwnUnits} from "./looking.mjs";
import {drawMore} from "./more.mjs";
import {drawNewsPane} from "./news.mjs";
import {drawOdds} from "./odds.mjs";
import {drawMap} from "./overlay.mjs";
import {openPane, pane, setPane} from "./panes.mjs";
import {Trouble} from "./parcels.mjs";
import {listenToPointers} from "./pointers.mjs";
import {drawSending, freshCut} from "./sending.mjs";
import {listenToTyping} from "./typing.mjs";
import {warmUp} from "./warming.mjs";
import {refill} from "./widgets.mjs";
import {doing, isInTheMiddle, listing, loadWork, saveWork, turnTo, undo, watch, work} from "./work.mjs";

const [PAN_STEP, ZOOM_FACTOR] = [80, 1.4];

function drawOrdersPane() {
  byId("panel").scrollTop = 0;
  drawAsking();
  drawList();
  refill(byId("table-tracks"), [ground.kind === "none" && trackList()]);
}

const PANE_DRAWERS = {news: drawNewsPane, orders: drawOrdersPane, forces: drawForces, more: drawMore, odds: drawOdds, send: drawSending};

function drawPage() {
  const hadFocus = byId("panel").contains(document.activeElement);
  const {turn: number, date, phase} = listing.view;
  dropWaitingJobs();
  if (isInTheMiddle() || (doing.inspected && pane !== "forces") || (doing.lastIsOpen && pane !== "send"))
    setPane("orders");
  byId("who").textContent = `${turn.viewer_name}, turn ${number}`;
  byId("when").textContent = [phase, date].filter(Boolean).join(" · ");
  byId("count").textContent = work.lines.length ? String(work.lines.length) : "";
  byId("undo").toggleAttribute("disabled", !work.earlier.length && !isInTheMiddle());
  PANE_DRAWERS[pane]();
  drawMap(pane === "news");
  // The button that had the focus may be gone, and the keyboard must go on from here.
  if (hadFocus && !byId("panel").contains(document.activeElement))
    later(() => byId("panel").focus({preventScroll: true}));
}

/** @param {KeyboardEvent} event @returns {(() => void)|undefined} */
function keyAction({key, ctrlKey, metaKey, altKey, target}) {
  if (key === "Escape")
    return () => turnTo();
  if (altKey || (target instanceof Element && target.matches("input, textarea, select")))
    return undefined;
  if (ctrlKey || metaKey)
    return key === "z" ? undo : undefined;
  /** @type {Record<string, Pair>} */
  const ways = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
  if (ways[key] && target !== byId("panel"))
    return () => pan(ways[key][0] * PAN_STEP, ways[key][1] * PAN_STEP);
  return {"+": () => zoomBy(ZOOM_FACTOR), "=": () => zoomBy(ZOOM_FACTOR), "-": () => zoomBy(1 / ZOOM_FACTOR), "0": () => zoomBy(0),
          "/": () => {
            openPane("orders");
            byId("typed").focus();
          }}[key];
}

function listenToControls() {
  const controls = {undo, follow: lookAtOwnUnits, "zoom-in": () => zoomBy(ZOOM_FACTOR), "zoom-out": () => zoomBy(1 / ZOOM_FACTOR)};
  for (const [id, act] of Object.entries(controls))
    byId(id).addEventListener("click", act);
  for (const opener of document.querySelectorAll("[data-pane]")) {
    const name = /** @type {import("./panes.mjs").Pane} */ (opener.getAttribute("data-pane"));
    opener.addEventListener("click", () => {
      openPane(name);
      if (name === "news")
        lookAtNews();
    });
  }
  addEventListener("keydown", event => {
    const act = keyAction(event);
    if (act) {
      event.preventDefault();
      act();
    }
  });
}

/** The board is shown as an image, in which nothing can run: a link may bring its own. */
function showBoard() {
  const href = `data:image/svg+xml,${encodeURIComponent(board.picture)}`;
  byId("ground").append(svg("image", {href, width: GAME.size[0], height: GAME.size[1]}));
  listenToPointers();
  new ResizeObserver(() => look()).observe(MAP);
  (pane === "news" ? lookAtNews : lookAtOwnUnits)();
}

/** @param {unknown} error */
function showTrouble(error) {
  document.body.className = "";
  byId("trouble").textContent = error instanceof Trouble ? error.message : `The page has failed (${error}).`;
}

async function start() {
  addEventListener("hashchange", () => location.reload());
  addEventListener("error", event => showTrouble(event.error ?? event.message));
  byId("trouble").textContent = "Opening your turn…";
  await openTurn();
  loadWork();
  work.cut = work.cut || freshCut();
  saveWork();
  document.title = `${turn.game}: orders for ${turn.viewer_name}`;
  byId("title").textContent = `${board.title} · `;
  document.body.className = `ready ${ground.kind}`;
  setPane(work.lines.length ? "orders" : "news");
  watch(drawPage);
  turnTo();
  listenToControls();
  listenToTyping();
  showBoard();
  warmUp();
}

start().catch(showTrouble);
