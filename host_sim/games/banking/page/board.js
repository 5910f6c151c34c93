// The board's 36 spaces with the houses, and in guided play the tokens.

import { groupOf } from "./deeds.js";
import { die } from "./dice.js";
import { $, badge, html, painted, span } from "./dom.js";
import { tr } from "./words.js";

const SIDE = 9;

const beside = html("section", { id: "board", hidden: "" });

// A tall window has room for the board under the unit.
const tall = matchMedia("(min-height: 960px) and (min-width: 820px)");
tall.onchange = () => $(tall.matches ? "#unit" : "#bank").after(beside);
tall.onchange();

// GO is the bottom right corner, and play goes clockwise.
function cell(at) {
  const along = at % SIDE;
  return [[10, 10 - along], [10 - along, 1], [1, 1 + along], [1 + along, 10]][Math.floor(at / SIDE)];
}

// A space is a deed's number, or else its name in English.
const spaceName = (space) => (space === "Event" ? tr("Event") : tr(space));
const sign = (space) => ({ Event: "!", Location: "◎", "Just Visiting": tr("Jail") })[space] ?? spaceName(space);
const nameOf = ({ box, deeds }, at) => deeds[box.spaces[at] - 1]?.name ?? spaceName(box.spaces[at]);

// Of the box's own dice, the unit may know only the sum.
export function dice({ game }) {
  if (game.dice[0] > 0) return span("dice", game.dice.map(die));
  return game.thrown > 0 && html("span", { class: "thrown", role: "img", "aria-label": tr("The throw was {0}", game.thrown) }, game.thrown);
}

// Straight under the dice, which may be another player's, it must say whose place it is.
export function whereabouts(state, named) {
  const mover = state.game.players.find((player) => player.token === state.game.mover);
  if (!mover) return null;
  const place = mover.jailed ? tr("In jail") : nameOf(state, mover.at);
  return html("p", { class: "whereabouts" }, named && `${state.box.tokens[mover.token].name}: `, place);
}

export function board(state, ...middle) {
  const { box, game } = state;
  const spaces = box.spaces.map((space, at) => {
    const here = game.players.filter((player) => game.guided && player.at === at).map((player) => box.tokens[player.token]);
    const owned = game.owned.find((one) => one.deed === space);
    const owner = owned && box.tokens[owned.owner];
    const house = owned && tr("{0}'s house at level {1}", owner.name, owned.level);
    const label = [nameOf(state, at), house, ...here.map((token) => tr("{0} is here", token.name))];
    const text = label.filter(Boolean).join(", ");
    const kind = typeof space === "number" ? "street" : at % SIDE ? space.toLowerCase() : "corner";
    const place = `side-${Math.floor(at / SIDE)} along-${at % SIDE}`;
    const element = html("div", { class: `space ${kind} ${place}`, "data-space": at, role: "img", "aria-label": text, title: text },
      span("sign", sign(space)), owned && painted(span("house", owned.level), owner), span("tokens", here.map(badge)));
    element.style.gridArea = cell(at).join(" / ");
    return kind === "street" ? painted(element, groupOf(box, space)) : element;
  });
  return html("div", { class: "board" }, html("div", { class: "spaces" }, html("div", { class: "middle" }, middle), spaces));
}

export function drawBoard(state) {
  const { box, game } = state;
  beside.hidden = !game?.guided;
  if (beside.hidden) return;
  beside.setAttribute("aria-label", tr("The board"));
  const mover = box.tokens[game.mover];
  beside.replaceChildren(board(state, dice(state), mover && html("strong", {}, badge(mover), tr("{0}'s turn", mover.name)), whereabouts(state)));
}
