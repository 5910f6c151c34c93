// The game's board, and in guided play the dice and whose turn it is.

import { board, nameOf } from "./board.js";
import { die } from "./dice.js";
import { $, badge, html, span } from "./dom.js";
import { tr } from "./words.js";

export const LOOKS = {
  signs: { Event: "!", Location: "◎" },
  house: ({ level }, owner) => ({ mark: level, words: tr("{0}'s house at level {1}", owner.name, level) }),
};

const beside = html("section", { id: "board", hidden: "" });

// A tall window has room for the board under the unit.
const tall = matchMedia("(min-height: 960px) and (min-width: 820px)");
tall.onchange = () => $(tall.matches ? "#unit" : "#bank").after(beside);
tall.onchange();

// When the players roll the box's own dice, the unit may know only the sum.
export function dice({ game }) {
  if (game.dice[0] > 0) return span("dice", game.dice.map(die));
  return game.thrown > 0 && html("span", { class: "thrown", role: "img", "aria-label": tr("The throw was {0}", game.thrown) }, game.thrown);
}

// This line comes straight under the dice, which may be another player's, so it must say whose place it gives.
export function whereabouts(state, named) {
  const mover = state.game.players.find((player) => player.token === state.game.mover);
  if (!mover) return null;
  const place = mover.jailed ? tr("In jail") : nameOf(state, mover.at);
  return html("p", { class: "whereabouts" }, named && `${state.box.tokens[mover.token].name}: `, place);
}

export function drawBoard(state) {
  const { box, game } = state;
  beside.hidden = !game?.guided;
  if (beside.hidden) return;
  beside.setAttribute("aria-label", tr("The board"));
  const mover = box.tokens[game.mover];
  beside.replaceChildren(board(state, LOOKS, dice(state), mover && html("strong", {}, badge(mover), tr("{0}'s turn", mover.name)), whereabouts(state)));
}
