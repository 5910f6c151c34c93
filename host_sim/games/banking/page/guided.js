// The game's board, and in guided play the dice and whose turn it is.

import { board, nameOf } from "./board.js";
import { die } from "./dice.js";
import { badge, html, painted, span } from "./dom.js";
import { tr } from "./words.js";

export const LOOKS = {
  signs: { Event: "!", Location: "◎" },
  deedSign: (deed) => deed,
  pieces: ({ level }, owner) =>
    ({ standing: [painted(span("house", level), owner)], words: tr("{0}'s house at level {1}", owner.name, level) }),
};

// When the players roll the box's own dice, the unit may know only the sum.
export function dice({ game }) {
  if (game.dice[0] > 0) return span("dice", game.dice.map(die));
  return game.thrown > 0 && html("span", { class: "thrown", role: "img", "aria-label": tr("The throw was {0}", game.thrown) }, game.thrown);
}

export function whereabouts(state, named) {
  const mover = state.game.players.find((player) => player.token === state.game.mover);
  if (!mover) return null;
  const place = mover.jailed ? tr("In jail") : nameOf(state, mover.at);
  return html("p", { class: "whereabouts" }, named && `${state.box.tokens[mover.token].name}: `, place);
}

export const inForce = ({ game }) => game.in_force && html("p", { class: "in-force" }, game.in_force);

export function boardBeside(state) {
  const mover = state.box.tokens[state.game.mover];
  const turn = mover && html("strong", {}, badge(mover), tr("{0}'s turn", mover.name));
  return board(state, LOOKS, dice(state), turn, whereabouts(state), inForce(state));
}
