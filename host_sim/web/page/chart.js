// The chart of wealth.

import { $, money, svg } from "./dom.js";

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [150, 46, 12, 10, 20];

function scale(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(high - low, 200) / 4;
  const size = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((times) => times * size).find((one) => one >= rough);
  const bottom = Math.floor(low / step) * step;
  const count = Math.max(1, Math.ceil((high - bottom) / step));
  return Array.from({ length: count + 1 }, (_, at) => bottom + at * step);
}

// The narrower it is, the larger its type comes out.
export function chart({ box, game, history }, width) {
  const rows = history?.wealth;
  if (!rows || rows[0].length !== game?.players?.length + 1) return null;
  const ticks = scale(rows.flatMap((row) => row.slice(1)));
  const [first, last] = [rows[0][0], rows.at(-1)[0]];
  const x = (index) => LEFT + ((width - LEFT - RIGHT) * (index - first)) / Math.max(1, last - first);
  const y = (wealth) => HEIGHT - BOTTOM - ((HEIGHT - BOTTOM - TOP) * (wealth - ticks[0])) / (ticks.at(-1) - ticks[0]);
  const label = (left, top, anchor, text) => svg("text", { x: left, y: top, "text-anchor": anchor }, text);
  const players = game.players.map((player) => box.tokens[player.token]);
  const lines = players.map((token, at) => {
    const points = rows.map((row) => `${x(row[0]).toFixed(1)},${y(row[at + 1]).toFixed(1)}`).join(" ");
    const end = `translate(${x(last)} ${y(rows.at(-1)[at + 1])})`;
    return svg("g", { "data-line": token.card },
      svg("polyline", { points, class: "edge" }), svg("polyline", { points, stroke: token.colour }),
      svg("circle", { transform: end, r: 8, fill: token.colour }),
      svg("path", { transform: `${end} scale(.65) translate(-8 -7)`, d: token.icon, fill: token.ink }));
  });
  const summary = players.map((token, at) => `${token.name} from ${money(rows[0][at + 1])} to ${money(rows.at(-1)[at + 1])}`);
  return svg("svg", { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": summary.join("; ") },
    ticks.flatMap((tick) => [
      svg("line", { x1: LEFT, x2: width - RIGHT, y1: y(tick), y2: y(tick) }),
      label(LEFT - 6, y(tick) + 3.5, "end", money(tick)),
    ]),
    label(LEFT, HEIGHT - 2, "start", `receipt ${first + 1}`), last > first && label(width - RIGHT, HEIGHT - 2, "end", last + 1),
    lines);
}

export function drawChart(state) {
  const drawn = chart(state, 320);
  $("#wealth").hidden = !drawn;
  if (drawn) $("#chart").replaceChildren(drawn);
}
