// The chart of wealth.

import { $, svg } from "./dom.js";
import { money, tr } from "./words.js";

const [HEIGHT, RIGHT, TOP, BOTTOM, LETTER] = [150, 12, 10, 20, 6.4];

function scale(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(high - low, 200) / 4;
  const size = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((times) => times * size).find((one) => one >= rough);
  const bottom = Math.floor(low / step) * step;
  const count = Math.max(1, Math.ceil((high - bottom) / step));
  return Array.from({ length: count + 1 }, (_, at) => bottom + at * step);
}

// Returns the stretches of the game that a player has been in, each as points of an entry's index and a wealth.
function stretches(rows, card) {
  const found = [];
  rows.forEach(([index, byCard], at) => {
    if (!(card in byCard)) return;
    if (!(at && card in rows[at - 1][1])) found.push([]);
    found.at(-1).push([index, byCard[card]]);
  });
  return found;
}

// The narrower the chart is, the larger its type comes out.
export function chart({ box, game, history }, width) {
  const rows = history?.wealth;
  if (!rows || !game) return null;
  const ticks = scale(rows.flatMap(([, byCard]) => Object.values(byCard)));
  const margin = 12 + LETTER * Math.max(...ticks.map((tick) => money(tick).length));
  const [first, last] = [rows[0][0], rows.at(-1)[0]];
  const x = (index) => margin + ((width - margin - RIGHT) * (index - first)) / Math.max(1, last - first);
  const y = (wealth) => HEIGHT - BOTTOM - ((HEIGHT - BOTTOM - TOP) * (wealth - ticks[0])) / (ticks.at(-1) - ticks[0]);
  const label = (left, top, anchor, text) => svg("text", { x: left, y: top, "text-anchor": anchor }, text);
  const cards = new Set(rows.flatMap(([, byCard]) => Object.keys(byCard)));
  const players = [...cards].map((card) => {
    const runs = stretches(rows, card);
    return { token: box.tokens.find((token) => token.card === card), runs, from: runs[0][0], to: runs.at(-1).at(-1) };
  });
  const lines = players.map(({ token, runs, to: [index, wealth] }) => {
    const paths = runs.map((run) => run.map((point) => `${x(point[0]).toFixed(1)},${y(point[1]).toFixed(1)}`).join(" "));
    const end = `translate(${x(index)} ${y(wealth)})`;
    return svg("g", { "data-line": token.card, class: index === last ? "" : "gone" },
      paths.flatMap((points) => [svg("polyline", { points, class: "edge" }), svg("polyline", { points, stroke: token.colour })]),
      svg("circle", { transform: end, r: 8, fill: token.colour }),
      svg("path", { transform: `${end} scale(.65) translate(-8 -7)`, d: token.icon, fill: token.ink }));
  });
  const summary = players.map(({ token, from, to }) => tr("{0} from {1} to {2}", token.name, money(from[1]), money(to[1])));
  return svg("svg", { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": summary.join("; ") },
    ticks.flatMap((tick) => [
      svg("line", { x1: margin, x2: width - RIGHT, y1: y(tick), y2: y(tick) }),
      label(margin - 10, y(tick) + 3.5, "end", money(tick)),
    ]),
    label(margin, HEIGHT - 2, "start", tr("receipt {0}", first + 1)), last > first && label(width - RIGHT, HEIGHT - 2, "end", last + 1),
    lines);
}

export function drawChart(state) {
  const drawn = chart(state, 320);
  $("#wealth").hidden = !drawn;
  if (drawn) $("#chart").replaceChildren(drawn);
}
