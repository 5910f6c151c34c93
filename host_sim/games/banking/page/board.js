// The 36 spaces of guided play, with the tokens and the houses.

import { groupOf } from "./deeds.js";
import { $, badge, html, painted, span } from "./dom.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SIGNS = { Event: "!", Location: "◎", "Just Visiting": "Jail" };

const board = html("section", { id: "board", "aria-label": "The board", hidden: "" });

// A tall window has room for the board under the unit. In any other, the unit would cover it.
const tall = matchMedia("(min-height: 960px) and (min-width: 820px)");
tall.onchange = () => $(tall.matches ? "#script" : "#bank").after(board);
tall.onchange();

// GO is the bottom right corner, and play goes clockwise.
function cell(at) {
  const along = at % 9;
  return [[10, 10 - along], [10 - along, 1], [1, 1 + along], [1 + along, 10]][Math.floor(at / 9)];
}

const die = (value) =>
  html("span", { class: "die", role: "img", "aria-label": `A die showing ${value}` },
    Array.from({ length: 9 }, (_, at) => span(PIPS[value].includes(at) ? "pip" : "")));

export function drawBoard({ box, deeds, game }) {
  board.hidden = !game?.guided;
  if (!game?.guided) return;
  const nameOf = (at) => deeds[box.spaces[at] - 1]?.name ?? box.spaces[at];
  const spaces = box.spaces.map((space, at) => {
    const here = game.players.filter((player) => player.at === at).map((player) => box.tokens[player.token]);
    const owned = game.owned.find((one) => one.deed === space);
    const owner = owned && box.tokens[owned.owner];
    const label = [nameOf(at), owned && `${owner.name}'s house at level ${owned.level}`, ...here.map((token) => `${token.name} is here`)];
    const text = label.filter(Boolean).join(", ");
    const kind = typeof space === "number" ? "street" : at % 9 ? space.toLowerCase() : "corner";
    const element = html("div", { class: `space ${kind} side-${Math.floor(at / 9)}`, "data-space": at, role: "img", "aria-label": text, title: text },
      span("sign", SIGNS[space] ?? space), owned && painted(span("house", owned.level), owner), span("tokens", here.map(badge)));
    element.style.gridArea = cell(at).join(" / ");
    return kind === "street" ? painted(element, groupOf(box, space)) : element;
  });
  const mover = game.players.find((player) => player.token === game.mover);
  const token = mover && box.tokens[mover.token];
  const middle = html("div", { class: "middle" }, game.dice[0] > 0 && span("dice", game.dice.map(die)),
    token && html("strong", {}, badge(token), `${token.name}'s turn`),
    token && html("p", {}, mover.jailed ? "In jail" : nameOf(mover.at)));
  board.replaceChildren(middle, ...spaces);
}
