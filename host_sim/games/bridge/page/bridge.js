// Forbidden Bridge on the page: where each explorer is.

import { die } from "./dice.js";
import { html, span } from "./dom.js";
import { jewel, map } from "./map.js";
import { heading } from "./players.js";
import { tr } from "./words.js";

export const DRAWINGS = [];
export const howToPlay = () => [
  tr("Tap two to four bank cards, the youngest first, then press OK. Press OK to roll, once a turn."),
  tr("The unit takes you up the river, up the cliff and over the bridge to the idol. Carry a jewel to your canoe, and fetch another. The first back at Start with two wins."),
  tr("The second die may shake the bridge (idol), let you rob someone on your space (jewel), or let you push someone to the edge (explorer)."),
  tr("With Hold on!, from the lobby's menu, press OK or tap your card as the bridge swings past the middle."),
  tr("When the unit asks, Up and Down change the question, and OK says yes. Scoreboard, above, shows the whole map."),
];
const faceName = (action) => ({ idol: tr("Idol"), jewel: tr("Jewel"), explorer: tr("Explorer") })[action];
const JEWELS_TO_WIN = 2;

function explorer({ box, game }, player) {
  const token = box.tokens[player.token];
  const marks = [game.winners.includes(player.token) && tr("Winner"), game.mover === player.token && tr("To move")];
  return html("article", { "data-player": token.card }, heading(token, marks),
    player.lines.map((line) => html("p", { class: "quiet" }, line)));
}

export function rows(state) {
  const { players, note } = state.game;
  return [...players.map((player) => explorer(state, player)), ...(note ? [html("p", { class: "pot" }, note)] : [])];
}

export function standing({ game }, player) {
  if (game.boxed) return { figure: "", marks: [], holdings: [] };
  const held = player.pack + player.canoe;
  const places = Array.from({ length: Math.max(JEWELS_TO_WIN, held) }, jewel);
  for (const place of places.slice(held)) place.classList.add("wanted");
  return { figure: html("span", { role: "img", "aria-label": player.lines[1] }, places), marks: [], holdings: player.lines[0] };
}

// With the boxed game, the unit knows only the dice.
export function picture(state) {
  const { boxed, number, action } = state.game;
  if (!boxed) return map(state);
  return number > 0 && html("div", { class: "boxed-dice" }, die(number), span("action-die", span("", faceName(action))));
}
