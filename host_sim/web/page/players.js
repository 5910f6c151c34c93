// The panel of players, which the game that is on fills.

import { $, badge, html, span } from "./dom.js";

export function heading(token, marks, ...figures) {
  const tags = marks.filter(Boolean).map((mark) => span("mark", mark));
  return html("div", { class: "who" }, badge(token), html("h3", {}, token.name), tags, figures);
}

// `own` is the module of the game that is on.
export function drawPlayers(state, own) {
  $("#standings").hidden = !own;
  $("#standings-title").textContent = own ? own.title?.() ?? state.game.title : "";
  $("#players").replaceChildren(...(own?.rows(state) ?? []));
}
