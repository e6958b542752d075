// What is being shown, and the controls that change it.

const SECONDS_AN_ENTRY = 1.4;
const PAN_PIXELS = 80;
const ZOOM_STEP = 1.4;
const PICKED_PIXELS = 48;

/** @type {{moment: Moment, picked: ?string, timer: ?number, cursors: ((entry: number) => void)[]}} */
const shown = {moment: MOMENTS.at(-1), picked: null, timer: null, cursors: []};

/** @type {Actions} */
const ACTIONS = {
  go(entry) {
    setPlaying(false);
    show(entry);
  },
  pickUnit(name) {
    shown.picked = name;
    drawBoard();
    goToPicked();
    if (name)
      byId("table").scrollIntoView({block: isCardBelowMap() ? "start" : "nearest"});
  },
  async pickDie(run, die) {
    setPlaying(false);
    ACTIONS.pickUnit(null);
    inspect(await dieCard(shown.moment, run, die));
    if (isCardBelowMap())
      byId("transport").scrollIntoView({block: "start"});
  },
};

/** @returns {boolean} */
function isCardBelowMap() {
  return byId("inspector").getBoundingClientRect().left < byId("table").getBoundingClientRect().right;
}

/** Whether a point is well inside the window, and clear of what lies over the map. @param {Placing} point @returns {boolean} */
function isInTheClear({x, y}) {
  const at = new DOMPoint(x, y).matrixTransform(MAP.getScreenCTM());
  const isWithin = (id, margin) => {
    const box = byId(id).getBoundingClientRect();
    return at.x > box.left - margin && at.x < box.right + margin && at.y > box.top - margin && at.y < box.bottom + margin;
  };
  return isWithin("map", -PICKED_PIXELS / 2) && !isWithin("zoom", PICKED_PIXELS / 2) && !isWithin("when", PICKED_PIXELS / 2);
}

/** Pans to the picked unit, and zooms in if it is too small to read. @returns {boolean} whether it is on the map */
function goToPicked() {
  const unit = shown.moment.units.get(shown.picked);
  if (!unit?.at)
    return false;
  const place = placings(shown.moment).get(unit);
  // The width of a counter with lettering as large as this unit's.
  const across = unit.size ? Math.min(unit.size[0] / 1.4, unit.size[1] / 0.4) : unit.cells.length ? GAME.cell : GAME.counter * place.scale;
  setFollowing(isFollowing());  // Ends any glide, which would carry the window off again.
  look({x: place.x, y: place.y, zoom: Math.max(camera.zoom, PICKED_PIXELS / across)});
  // The window stops at the board's edge, so only zooming brings a unit there out from under the buttons.
  for (let before = 0; camera.zoom > before && !isInTheClear(place);) {
    before = camera.zoom;
    look({x: place.x, y: place.y, zoom: before * ZOOM_STEP});
  }
  return true;
}

/** How often the address has changed in the last half minute, and the timer of a change that waits. */
const address = {changes: 0, timer: 0};

/** Browsers refuse a flood of changes (Safari, 100 in 30 seconds), so in a long drag the address waits for a pause. */
function keepAddress() {
  const hash = `#${shown.moment.entry}`;
  const change = () => {
    address.changes++;
    setTimeout(() => address.changes--, 30000);
    try {
      history.replaceState(null, "", hash);
    } catch {
      // A page in a preview's frame may have no address of its own.
    }
  };
  clearTimeout(address.timer);
  // A bare address stays bare at the last entry, so that it opens a later copy of the page at its end too.
  if ((location.hash || `#${MOMENTS.length}`) === hash)
    return;
  if (address.changes < 30)
    change();
  else
    address.timer = setTimeout(change, 500);
}

/** @param {?Child[]} card */
function inspect(card) {
  const inspector = byId("inspector");
  inspector.hidden = !card;
  inspector.replaceChildren(filled(button("close", () => ACTIONS.pickUnit(null), "×"), {"aria-label": "Close"}, []));
  filled(inspector, {}, card ?? []);
}

function drawBoard() {
  drawPieces(shown.moment, shown.picked);
  drawMarks(shown.moment, shown.picked);
  inspect(shown.picked === null ? null : unitCard(shown.picked, shown.moment, ACTIONS));
}

/** @param {number} entry */
function show(entry) {
  const moment = shown.moment = MOMENTS[clamp(entry, 1, MOMENTS.length) - 1];
  byId("slider").value = moment.entry;
  byId("when").replaceChildren(html("b", "", `Turn ${moment.turn}`),
                               ["", moment.date, moment.phase, moment.voided_by ? "VOID" : null].filter(part => part !== null).join(" · "));
  byId("first").disabled = byId("back").disabled = moment.entry === 1;
  byId("next").disabled = byId("last").disabled = moment.entry === MOMENTS.length;
  drawBoard();
  tellStory(moment, ACTIONS);
  listForces(moment, ACTIONS);
  shown.cursors.forEach(move => move(moment.entry));
  if (isFollowing() && !goToPicked())
    followAction(moment);
  keepAddress();
}

/** Play passes over void entries. @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(shown.timer);
  shown.timer = playing ? setInterval(() => {
    show(STANDING.find(moment => moment.entry > shown.moment.entry)?.entry ?? MOMENTS.length);
    if (shown.moment === MOMENTS.at(-1))
      setPlaying(false);
  }, SECONDS_AN_ENTRY * 1000) : null;
  byId("play").setAttribute("aria-pressed", playing);
  if (playing && shown.moment === MOMENTS.at(-1))
    show(1);
}

/** By the id of a button. @type {Object<string, {keys: string[], act: () => void}>} */
const CONTROLS = {
  first: {keys: ["Home"], act: () => ACTIONS.go(1)},
  back: {keys: ["ArrowLeft"], act: () => ACTIONS.go(shown.moment.entry - 1)},
  play: {keys: [" "], act: () => setPlaying(shown.timer === null)},
  next: {keys: ["ArrowRight"], act: () => ACTIONS.go(shown.moment.entry + 1)},
  last: {keys: ["End"], act: () => ACTIONS.go(MOMENTS.length)},
  "zoom-in": {keys: ["+", "="], act: () => zoomBy(ZOOM_STEP)},
  "zoom-out": {keys: ["-"], act: () => zoomBy(1 / ZOOM_STEP)},
  "zoom-fit": {keys: ["0"], act: () => zoomBy(0)},
  follow: {keys: ["f"], act() {
    setFollowing(!isFollowing());
    show(shown.moment.entry);
  }},
};

/** @param {KeyboardEvent} event @returns {(() => void)|undefined} */
function actionForKey(event) {
  const way = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]}[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey || (event.key === " " && event.target.matches("button, summary")))
    return undefined;
  if (event.key === "Escape")
    return () => ACTIONS.pickUnit(null);
  if (way && event.shiftKey)
    return () => pan(way[0] * PAN_PIXELS, way[1] * PAN_PIXELS);
  return Object.values(CONTROLS).find(control => control.keys.includes(event.key))?.act;
}

function fitToWindow() {
  look();
  shown.cursors = drawCharts(ACTIONS.go);
  shown.cursors.forEach(move => move(shown.moment.entry));
  byId("turns").replaceChildren(...turnStarts(byId("turns").clientWidth / 30).map(({entry, turn}) => (
    filled(html("span", "", `T${turn}`), {style: `left: ${shareOfGame(entry) * 100}%`}, []))));
}

/** An address that ends in #12 opens at that entry. */
function followAddress() {
  ACTIONS.go(parseInt(location.hash.slice(1), 10) || MOMENTS.length);
}

function start() {
  document.body.classList.add("ready");
  for (const [id, {act}] of Object.entries(CONTROLS))
    byId(id).addEventListener("click", act);
  byId("slider").addEventListener("input", event => ACTIONS.go(Number(event.target.value)));
  addEventListener("keydown", event => {
    const act = actionForKey(event);
    if (act) {
      event.preventDefault();
      act();
    }
  });
  addEventListener("resize", fitToWindow);
  addEventListener("hashchange", followAddress);
  followPointers(ACTIONS.pickUnit);
  // A tap on a counter scrolls the page, and its click would fall on whatever had come under the finger.
  MAP.addEventListener("touchend", event => event.cancelable && event.preventDefault());
  summarise(ACTIONS);
  lookAtTheField();
  fitToWindow();
  followAddress();
  setFollowing(true);
}

start();
