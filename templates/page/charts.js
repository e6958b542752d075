// Losses and luck, entry by entry.

const DASHES = ["none", "8 4", "2 4", "10 4 2 4"];

/** @param {Side} side @returns {number[]} */
function lossesOf(side) {
  return MOMENTS.map(moment => [...moment.units.values()].filter(unit => unit.seat === side.seat)
    .reduce((lost, unit) => lost + unit.full_strength - unit.strength, 0));
}

/** @param {Run} run @returns {number} its successes, less those to be expected */
function luckIn({dice, target: [low, high], sides}) {
  const chance = Math.max(Math.min(high, sides) - Math.max(low, 1) + 1, 0) / sides;
  return dice.filter(die => die.succeeds).length - dice.length * chance;
}

/** Void dice do not count. @param {Side} side @returns {number[]} */
function luckOf(side) {
  let luck = 0;
  return MOMENTS.map(moment => luck += runsOf(moment)
    .filter(run => run.target && run.seat === side.seat && !moment.voided_by).reduce((sum, run) => sum + luckIn(run), 0));
}

/** Round numbers that take in 0 and all the values. @param {number[]} values @returns {number[]} */
function ticksFor(values) {
  const [least, most] = [values.reduce((a, b) => Math.min(a, b), 0), values.reduce((a, b) => Math.max(a, b), 1)];
  const power = 10 ** Math.floor(Math.log10(Math.max((most - least) / 5, 1)));
  const step = [1, 2, 5, 10].map(factor => factor * power).find(size => (most - least) / size <= 5);
  const first = Math.floor(least / step);
  return Array.from({length: Math.ceil(most / step) - first + 1}, (_, at) => (first + at) * step);
}

/** Sides differ in their dashes as well as their colours. @param {number} side @param {string} d @returns {SVGElement} */
function seriesLine(side, d) {
  return svg("path", {class: "series", d, stroke: GAME.sides[side].line, "stroke-dasharray": DASHES[side % DASHES.length]});
}

/**
 * @param {HTMLElement} holder
 * @param {number[][]} series by side and entry
 * @param {(value: number) => string} inWords
 * @param {(entry: number) => void} go
 * @returns {(entry: number) => void} moves the chart's cursor
 */
function drawChart(holder, series, inWords, go) {
  const [width, height, left, right, top, bottom] = [holder.clientWidth, 220, 34, 22, 10, 24];
  const ticks = ticksFor(series.flat());
  const x = entry => left + shareOfGame(entry) * (width - left - right);
  const y = value => top + (ticks.at(-1) - value) / (ticks.at(-1) - ticks[0]) * (height - top - bottom);
  const cursor = svg("path", {class: "cursor"});
  const chart = svg("svg", {class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${holder.id} over time`},
    ...MOMENTS.filter(moment => moment.voided_by).map(({entry}) => (
      svg("rect", {class: "void", x: x(entry - 1), width: x(entry) - x(entry - 1), y: top, height: height - top - bottom}))),
    ...ticks.flatMap(tick => [svg("path", {class: tick ? "rule" : "zero", d: `M${left} ${y(tick)}H${width - right}`}),
                              svg("text", {x: left - 6, y: y(tick) + 4, "text-anchor": "end"}, String(tick))]),
    ...turnStarts(width / 45).map(({entry, turn}) => svg("text", {x: x(entry), y: height - 6, "text-anchor": "middle"}, `T${turn}`)),
    cursor,
    ...series.map((values, side) => seriesLine(side, `M${values.map((value, at) => `${x(at + 1)} ${y(value)}`).join("L")}`)));
  chart.addEventListener("click", event => (
    go(1 + Math.round((event.clientX - chart.getBoundingClientRect().left - left) / (width - left - right) * (MOMENTS.length - 1)))));
  const legend = html("p", "legend");
  holder.replaceChildren(chart, legend);
  return entry => {
    cursor.setAttribute("d", `M${x(entry)} ${top}V${height - bottom}`);
    legend.replaceChildren(...GAME.sides.map((side, at) => html("span", "",
      svg("svg", {class: "chart"}, seriesLine(at, "M0 5H30")), `${side.name} `, html("b", "", inWords(series[at][entry - 1])))));
  };
}

/** Words in place of a chart. @param {HTMLElement} holder @param {string} words @returns {() => void} there is no cursor to move */
function sayNoChart(holder, words) {
  holder.replaceChildren(html("p", "", words));
  return () => {};
}

/** @param {(entry: number) => void} go @returns {((entry: number) => void)[]} */
function drawCharts(go) {
  const losses = GAME.sides.map(lossesOf);
  const hasLuck = STANDING.flatMap(runsOf).some(run => run.target && GAME.sides.some(side => side.seat === run.seat));
  return [losses.flat().some(Boolean) ? drawChart(byId("losses"), losses, String, go)
                                      : sayNoChart(byId("losses"), "This view shows no losses, so there is nothing to chart."),
          hasLuck ? drawChart(byId("luck"), GAME.sides.map(luckOf), luck => `${luck > -0.05 ? "+" : "−"}${Math.abs(luck).toFixed(1)}`, go)
                  : sayNoChart(byId("luck"), "No side's die had a target to make, so there is no luck to chart.")];
}
