// Classic Monopoly on the page: its 28 deeds, their buildings and mortgages, and its board.

import { accounts, holdings, potLine } from "./bank.js";
import { board } from "./board.js";
import { chart } from "./chart.js";
import { drawDeeds } from "./deeds.js";
import { html, span } from "./dom.js";
import { drawPlayers } from "./players.js";
import { money, tr } from "./words.js";

const HOTEL = 5;

export const title = () => tr("Players");
export const howToPlay = () => [
  tr("Tap two or more bank cards, then press OK."),
  tr("To buy, or to pay rent, tap the deed and then your bank card."),
  tr("Your own deed and your bank card open building and mortgages. Down opens the menu: GO money, taxes, cards and trades."),
];
export const PARTS = ["title_deeds"];
export const DRAWINGS = [[draw, "box", "title_deeds", "game"]];

// Returns the state as the money games' drawings read it, with this game's box and deeds.
function own(state) {
  const spaces = state.box.classic.spaces.map((space) => (space === "Super tax" && state.game?.tax) || space);
  return { ...state, box: { ...state.box, ...state.box.classic, spaces }, deeds: state.title_deeds };
}
const mark = ({ level, mortgaged }) => (mortgaged ? "×" : level === HOTEL ? "H" : level || "");

function condition({ level, mortgaged }) {
  if (mortgaged) return tr("mortgaged");
  return level === HOTEL ? tr("a hotel") : level > 1 ? tr("{0} houses", level) : level ? tr("1 house") : "";
}

const status = (owned, owner) => [tr("{0} owns it", owner.name), condition(owned)].filter(Boolean).join(", ");

function describe({ rents, thrown }, owned, owner) {
  const amount = (rent) => (thrown ? tr("{0} x throw", money(rent)) : money(rent));
  const rent = owned?.mortgaged ? tr("mortgaged") : tr("rent {0}", amount(owned?.rent ?? rents[0]));
  return {
    status: owned && status(owned, owner),
    title: tr("Rents: {0}", rents.map(amount).join(" · ")),
    rents: [span("rent only", rent, owned?.level > 0 && span("house", mark(owned)))],
  };
}

function draw(state) {
  if (state.game?.id !== "classic") return;
  if (state.game.owned) drawDeeds(own(state), describe);
  drawPlayers(state, { title, rows }); // The players' rows have the deeds' names in them.
}

const LOOKS = {
  signs: { Chance: "?", "Community Chest": "▣", "Income tax": "%", "Super tax": "%", "Luxury tax": "%", Luksusskatt: "%" },
  house: (owned, owner) => ({ mark: mark(owned), words: status(owned, owner) }),
};
const stockLine = ({ stock }) => stock && html("p", { class: "pot" }, tr("In the bank: houses {0}, hotels {1}", ...stock));

export const rows = (state) => [...accounts(own(state), condition), stockLine(state.game)].filter(Boolean);
export const standing = (state, player) => holdings(own(state), player);

export function picture(state) {
  const middle = [chart(state, 250), stockLine(state.game), potLine(state.game)];
  return state.game.owned ? board(own(state), LOOKS, ...middle) : html("div", { class: "boardless" }, middle);
}
