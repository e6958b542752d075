// What is being shown, and the controls that change it.

const SECONDS_AN_ENTRY = 1.4;
const PAN_PIXELS = 80;
const ZOOM_STEP = 1.4;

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
    const at = shown.moment.units.get(name)?.at;
    if (at)
      reveal(at);
    if (name)
      byId("table").scrollIntoView({block: "nearest"});
  },
  async pickDie(run, die) {
    setPlaying(false);
    ACTIONS.pickUnit(null);
    inspect(await dieCard(shown.moment, run, die));
  },
};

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
  if (isFollowing())
    followAction(moment);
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
  summarise(ACTIONS);
  lookAtTheField();
  fitToWindow();
  followAddress();
  setFollowing(true);
}

start();
