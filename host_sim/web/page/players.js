// The panel of players, which the game that is on fills.

import { $, badge, html, span } from "./dom.js";

const LOBBY = [
  "Tap two or more bank cards, then press OK.",
  "To buy, or to pay rent, tap the deed and then your bank card.",
  "Up or down opens the menu: GO money, jail, undo. In the lobby it has guided play and the house rules.",
];

export function heading(token, marks, ...figures) {
  const tags = marks.filter(Boolean).map((mark) => span("mark", mark));
  return html("div", { class: "who" }, badge(token), html("h3", {}, token.name), tags, figures);
}

// `own` is the module of the game that is on.
export function drawPlayers(state, own) {
  $("#standings-title").textContent = !own ? "How to play" : own.TITLE ?? state.game.title;
  const steps = () => [html("ol", { class: "steps" }, LOBBY.map((step) => html("li", {}, step)))];
  $("#players").replaceChildren(...(own ? own.rows(state) : steps()));
}
