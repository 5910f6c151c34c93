// Forbidden Bridge on the page: where each explorer is.

import { html } from "./dom.js";
import { heading } from "./players.js";

export const DRAWINGS = [];

function explorer({ box, game }, player) {
  const token = box.tokens[player.token];
  const marks = [game.winners.includes(player.token) && "Winner", game.mover === player.token && "To move"];
  return html("article", { "data-player": token.card }, heading(token, marks),
    player.lines.map((line) => html("p", { class: "quiet" }, line)));
}

export function rows(state) {
  const { players, note } = state.game;
  return [...players.map((player) => explorer(state, player)), ...(note ? [html("p", { class: "pot" }, note)] : [])];
}
