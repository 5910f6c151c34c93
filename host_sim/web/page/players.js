// The panel of players and the board, which the game that is on fills.

import { $, badge, html, span } from "./dom.js";
import { tr } from "./words.js";

export const computerMark = ({ computer }) => ["", tr("Easy computer"), tr("Hard computer")][computer ?? 0];

export function heading({ box, game }, player, marks, ...figures) {
  const token = box.tokens[player.token];
  const shared = [game.winners.includes(player.token) && tr("Winner"), game.mover === player.token && tr("To move")];
  const tags = [...shared, ...marks].filter(Boolean).map((mark) => span("mark", mark));
  const machine = player.computer > 0 && span("machine", computerMark(player));
  return html("div", { class: "who" }, badge(token), html("h3", {}, token.name), machine, tags, figures);
}

// `own` is the module of the game that is on.
export function drawPlayers(state, own) {
  $("#standings").hidden = !own;
  $("#standings-title").textContent = own ? own.title?.() ?? state.game.title : "";
  $("#players").replaceChildren(...(own?.rows(state) ?? []));
}

// A laptop shows the board only if it is `followed`, which means that the unit moves the pieces on it.
export function drawBoard(state, own) {
  const drawn = own?.boardBeside?.(state);
  $("#board").hidden = !drawn;
  $("#board").toggleAttribute("data-followed", Boolean(drawn && own.isFollowed?.(state)));
  $("#board").replaceChildren(...[drawn].filter(Boolean));
}
