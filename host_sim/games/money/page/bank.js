// Everyone's cash and deeds, in any money game.

import { groupOf, houses } from "./deeds.js";
import { html, painted, span } from "./dom.js";
import { heading } from "./players.js";
import { money, tr } from "./words.js";

const troubles = (player) =>
  [player.bankrupt && tr("Bankrupt"), player.jailed && tr("In jail"), player.owes > 0 && tr("Owes {0}", money(player.owes))];
const heldBy = (game, player) => (game.owned ?? []).filter((one) => one.owner === player.token);

export const potLine = ({ pot }) => pot !== null && html("p", { class: "pot" }, tr("Free Parking pot: {0}", money(pot)));

function account(state, player, describe) {
  const { box, deeds, game } = state;
  const held = heldBy(game, player).map((owned) => {
    const row = html("li", {}, span("number", owned.deed), span("name", deeds[owned.deed - 1]?.name), houses(owned.level),
      span("level", describe(owned)));
    return painted(row, groupOf(box, owned.deed));
  });
  const figures = span("figures", span("cash", money(player.cash)), game.owned && span("worth", tr("wealth {0}", money(player.wealth))));
  return html("article", { "data-player": box.tokens[player.token].card }, heading(state, player, troubles(player), figures), held.length > 0 && html("ul", {}, held));
}

export const accounts = (state, describe) =>
  [...state.game.players.map((player) => account(state, player, describe)), potLine(state.game)].filter(Boolean);

// `inBrief(deed)` stands for a deed when the names have no room, and `inFull(deed, name)` when they have.
export function holdings({ box, deeds, game }, player, { inBrief, inFull }) {
  const held = heldBy(game, player).map(({ deed, mortgaged }) => {
    const name = deeds[deed - 1]?.name ?? "";
    const chip = span(mortgaged ? "holding mortgaged" : "holding", span("detail", inFull(deed, name)));
    chip.dataset.brief = inBrief(deed);
    return painted(chip, groupOf(box, deed));
  });
  // The wealth decides the game, so at the end it takes the place of the cash.
  const decided = game.winners.length > 0 && game.owned && !player.bankrupt;
  const figure = decided ? [html("small", {}, tr("wealth")), money(player.wealth)] : money(player.cash);
  return { figure, marks: [...troubles(player), decided && tr("cash {0}", money(player.cash))], holdings: held };
}
