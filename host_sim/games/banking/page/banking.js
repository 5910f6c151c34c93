// Ultimate Banking on the page: its drawings, and everyone's cash and deeds.

import { board, dice, drawBoard, whereabouts } from "./board.js";
import { chart } from "./chart.js";
import { drawEvents, drawFaces, groupOf, houses, layOut } from "./deeds.js";
import { html, painted, span } from "./dom.js";
import { drawPlayers, heading } from "./players.js";
import { money, tr } from "./words.js";

export const title = () => tr("Players");
export const howToPlay = () => [
  tr("Tap two or more bank cards, then press OK."),
  tr("To buy, or to pay rent, tap the deed and then your bank card."),
  tr("Up or down opens the menu: GO money, jail, undo. In the lobby it has guided play, the house rules and other games."),
];
export const PARTS = ["deeds"];
export const DRAWINGS = [
  [layOut, "box"],
  [drawEvents, "box", "event_titles"],
  [drawFaces, "box", "deeds", "game"],
  [drawBoard, "box", "deeds", "game"],
  // The players' rows have the deeds' names in them.
  [(state) => state.game?.id === "banking" && drawPlayers(state, { title, rows }), "deeds"],
];

const troubles = (player) =>
  [player.bankrupt && tr("Bankrupt"), player.jailed && tr("In jail"), player.owes > 0 && tr("Owes {0}", money(player.owes))];
const potLine = ({ pot }) => pot !== null && html("p", { class: "pot" }, tr("Free Parking pot: {0}", money(pot)));

function banker({ box, deeds, game }, player) {
  const token = box.tokens[player.token];
  const marks = [game.winners.includes(player.token) && tr("Winner"), game.mover === player.token && tr("To move"), ...troubles(player)];
  const held = game.owned.filter((one) => one.owner === player.token).map(({ deed, level }) => {
    const row = html("li", {}, span("number", deed), span("name", deeds[deed - 1].name), houses(level),
      span("level", tr("level {0}", level)));
    return painted(row, groupOf(box, deed));
  });
  const figures = span("figures", span("cash", money(player.cash)), span("worth", tr("wealth {0}", money(player.wealth))));
  return html("article", { "data-player": token.card }, heading(token, marks, figures), html("ul", {}, held));
}

export function rows(state) {
  return [...state.game.players.map((player) => banker(state, player)), potLine(state.game)].filter(Boolean);
}

export function standing({ box, deeds, game }, player) {
  const holdings = game.owned.filter((one) => one.owner === player.token).map(({ deed }) =>
    painted(span("holding", deed, span("detail", ` ${deeds[deed - 1].name}`)), groupOf(box, deed)));
  return { figure: money(player.cash), marks: troubles(player), holdings };
}

export const picture = (state) => board(state, dice(state), whereabouts(state, true), chart(state, 250), potLine(state.game));
