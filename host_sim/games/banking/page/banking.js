// Ultimate Banking on the page: its drawings, and everyone's cash and deeds.

import { drawBoard } from "./board.js";
import { drawFaces, groupOf, houses, layOut } from "./deeds.js";
import { html, money, painted, span } from "./dom.js";
import { drawPlayers, heading } from "./players.js";

export const TITLE = "Players";
export const DRAWINGS = [
  [layOut, "box"],
  [drawFaces, "box", "deeds", "game"],
  [drawBoard, "box", "deeds", "game"],
  // The players' rows have the deeds' names in them.
  [(state) => state.game?.id === "banking" && drawPlayers(state, { TITLE, rows }), "deeds"],
];

function banker({ box, deeds, game }, player) {
  const token = box.tokens[player.token];
  const marks = [
    game.winners.includes(player.token) && "Winner",
    game.mover === player.token && "To move",
    player.bankrupt && "Bankrupt",
    player.jailed && "In jail",
    player.owes > 0 && `Owes ${money(player.owes)}`,
  ];
  const held = game.owned.filter((one) => one.owner === player.token).map(({ deed, level }) => {
    const row = html("li", {}, span("number", deed), span("name", deeds[deed - 1].name), houses(level),
      span("level", `level ${level}`));
    return painted(row, groupOf(box, deed));
  });
  const figures = span("figures", span("cash", money(player.cash)), span("worth", `wealth ${money(player.wealth)}`));
  return html("article", { "data-player": token.card }, heading(token, marks, figures), html("ul", {}, held));
}

export function rows(state) {
  const { players, pot } = state.game;
  const below = pot === null ? [] : [html("p", { class: "pot" }, `Free Parking pot: ${money(pot)}`)];
  return [...players.map((player) => banker(state, player)), ...below];
}
