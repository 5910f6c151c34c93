// The board's spaces with the houses, and in guided play the tokens.

import { groupOf } from "./deeds.js";
import { badge, html, painted, span } from "./dom.js";
import { tr } from "./words.js";

// GO is the bottom right corner, and play goes clockwise.
function cell(side, along, length) {
  const far = length + 1;
  return [[far, far - along], [far - along, 1], [1, 1 + along], [1 + along, far]][side];
}

// A space is a deed's number, or else its name in English.
const spaceName = (space) => (space === "Event" ? tr("Event") : tr(String(space)));
const sign = (signs, space) => signs[space] ?? (space === "Just Visiting" ? tr("Jail") : spaceName(space));
export const nameOf = ({ box, deeds }, at) => deeds[box.spaces[at] - 1]?.name ?? spaceName(box.spaces[at]);

// `signs` stand for the names that have no room. `pieces(owned, owner)` gives what stands on an owned deed, and the
// `words` for that. `deedSign(deed)` is what a deed's space says.
export function board(state, { signs, pieces, deedSign }, ...middle) {
  const { box, game } = state;
  const length = box.spaces.length / 4;
  const spaces = box.spaces.map((space, at) => {
    const here = game.players.filter((player) => game.guided && player.at === at).map((player) => box.tokens[player.token]);
    const owned = game.owned.find((one) => one.deed === space);
    const owner = owned && box.tokens[owned.owner];
    const { standing = [], words } = owned ? pieces(owned, owner) : {};
    const label = [nameOf(state, at), words, ...here.map((token) => tr("{0} is here", token.name))];
    const text = label.filter(Boolean).join(", ");
    const [side, along] = [Math.floor(at / length), at % length];
    const kind = typeof space === "number" ? "street" : along ? space.toLowerCase().replace(" ", "-") : "corner";
    const place = `side-${side} along-${along === length - 1 ? "last" : along}`;
    const element = html("div", { class: `space ${kind} ${place}`, "data-space": at, role: "img", "aria-label": text, title: text },
      span("sign", kind === "street" ? deedSign(space) : sign(signs, space)), standing, span("tokens", here.map(badge)));
    element.style.gridArea = cell(side, along, length).join(" / ");
    return kind === "street" ? painted(element, groupOf(box, space)) : element;
  });
  const grid = html("div", { class: "spaces" }, html("div", { class: "middle" }, middle), spaces);
  grid.style.setProperty("--between", length - 1);
  return html("div", { class: "board" }, grid);
}
