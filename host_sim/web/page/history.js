// The receipts, and the chart of wealth.

import { $, badge, html, money, span, svg } from "./dom.js";
import { request } from "./link.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 150, 46, 12, 10, 20];
const list = $("#receipts");
let book = null;
let tokens = [];

const indexOf = (item) => item.value - 1;

function item({ index, player, lines: [title, ...rest] }) {
  return html("li", { value: index + 1 }, player === null ? span("badge blank") : badge(tokens[player]),
    html("div", {}, html("strong", {}, title), rest.map((line) => html("p", {}, line))), span("count", index + 1));
}

export function drawReceipts({ box, history }, reconnected) {
  tokens = box.tokens;
  $("#history").hidden = !history;
  const first = history?.receipts.at(-1)?.index;
  let kept = history?.book === book && !reconnected ? [...list.children].filter((one) => indexOf(one) < first) : [];
  if (kept.length && indexOf(kept[0]) !== first - 1) kept = [];
  book = history?.book;
  list.replaceChildren(...(history?.receipts ?? []).map(item), ...kept);
  if (!kept.length) $("#earlier").hidden = !history?.more;
}

$("#earlier").onclick = async () => {
  const before = indexOf(list.lastChild);
  const earlier = await (await request(`/receipts?before=${before}`))?.json();
  if (!earlier || !list.lastChild || indexOf(list.lastChild) !== before) return;
  list.append(...earlier.receipts.map(item));
  $("#earlier").hidden = !earlier.more;
};

function scale(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(high - low, 200) / 4;
  const size = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((times) => times * size).find((one) => one >= rough);
  const bottom = Math.floor(low / step) * step;
  const count = Math.max(1, Math.ceil((high - bottom) / step));
  return Array.from({ length: count + 1 }, (_, at) => bottom + at * step);
}

export function drawChart({ box, game, history }) {
  const rows = history?.wealth;
  $("#wealth").hidden = !rows || rows[0].length !== game?.players?.length + 1;
  if ($("#wealth").hidden) return;
  const ticks = scale(rows.flatMap((row) => row.slice(1)));
  const [first, last] = [rows[0][0], rows.at(-1)[0]];
  const x = (index) => LEFT + ((WIDTH - LEFT - RIGHT) * (index - first)) / Math.max(1, last - first);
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
  $("#chart").replaceChildren(svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary.join("; ") },
    ticks.flatMap((tick) => [
      svg("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(tick), y2: y(tick) }),
      label(LEFT - 6, y(tick) + 3.5, "end", money(tick)),
    ]),
    label(LEFT, HEIGHT - 2, "start", `receipt ${first + 1}`), last > first && label(WIDTH - RIGHT, HEIGHT - 2, "end", last + 1),
    lines));
}
