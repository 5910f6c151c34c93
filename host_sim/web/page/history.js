// The receipts.

import { $, badge, html, span } from "./dom.js";
import { request } from "./link.js";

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
  const earlier = await (await request(`receipts?before=${before}`))?.json();
  if (!earlier || !list.lastChild || indexOf(list.lastChild) !== before) return;
  list.append(...earlier.receipts.map(item));
  $("#earlier").hidden = !earlier.more;
};
