// Everyone's cash and deeds, in any money game.

import { groupOf, houses } from "./deeds.js";
import { html, painted, span } from "./dom.js";
import { heading } from "./players.js";
import { money, tr } from "./words.js";

const troubles = (player) =>
  [player.bankrupt && tr("Bankrupt"), player.jailed && tr("In jail"), player.owes > 0 && tr("Owes {0}", money(player.owes))];
const heldBy = (game, player) => (game.owned ?? []).filter((one) => one.owner === player.token);

export const potLine = ({ pot }) => pot !== null && html("p", { class: "pot" }, tr("Free Parking pot: {0}", money(pot)));

function account({ box, deeds, game }, player, describe) {
  const token = box.tokens[player.token];
  const marks = [game.winners.includes(player.token) && tr("Winner"), game.mover === player.token && tr("To move"), ...troubles(player)];
  const held = heldBy(game, player).map((owned) => {
    const row = html("li", {}, span("number", owned.deed), span("name", deeds[owned.deed - 1]?.name), houses(owned.level),
      span("level", describe(owned)));
    return painted(row, groupOf(box, owned.deed));
  });
  const figures = span("figures", span("cash", money(player.cash)), game.owned && span("worth", tr("wealth {0}", money(player.wealth))));
  return html("article", { "data-player": token.card }, heading(token, marks, figures), html("ul", {}, held));
}

export const accounts = (state, describe) =>
  [...state.game.players.map((player) => account(state, player, describe)), potLine(state.game)].filter(Boolean);

export function holdings({ box, deeds, game }, player) {
  const held = heldBy(game, player).map(({ deed, mortgaged }) =>
    painted(span(mortgaged ? "holding mortgaged" : "holding", deed, span("detail", ` ${deeds[deed - 1]?.name}`)), groupOf(box, deed)));
  return { figure: money(player.cash), marks: troubles(player), holdings: held };
}
