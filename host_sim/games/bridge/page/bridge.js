// Forbidden Bridge on the page: where each explorer is.

import { die } from "./dice.js";
import { html, span } from "./dom.js";
import { jewel, map } from "./map.js";
import { heading } from "./players.js";
import { tr } from "./words.js";

export const DRAWINGS = [];
export const isFollowed = () => true;
export const boardBeside = (state) => !state.game.boxed && map(state);
const faceName = (action) => ({ idol: tr("Idol"), jewel: tr("Jewel"), explorer: tr("Explorer") })[action];
const JEWELS_TO_WIN = 2;

function explorer(state, player) {
  return html("article", { "data-player": state.box.tokens[player.token].card }, heading(state, player, []),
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
