// Classic Monopoly on the page: its 28 deeds, their buildings and mortgages, and its board.

import { accounts, holdings, potLine } from "./bank.js";
import { board } from "./board.js";
import { chart } from "./chart.js";
import { showsClassicDeeds, drawDeeds } from "./deeds.js";
import { badge, figure, html, span } from "./dom.js";
import { money, tr } from "./words.js";

const HOTEL = 5;
const SHORT_NAME = 4;

export const title = () => tr("Players");
export const PARTS = ["title_deeds"];
export const DRAWINGS = [[(state) => showsClassicDeeds(state) && drawDeeds(own(state), describe), "box", "title_deeds", "game", "scene"]];

// Returns the state as the money games' drawings read it, with this game's box and deeds.
function own(state) {
  const spaces = state.box.classic.spaces.map((space) => (space === "Super tax" && state.game?.tax) || space);
  return { ...state, box: { ...state.box, ...state.box.classic, spaces }, deeds: state.title_deeds };
}

const building = (level, make) => level > 0 && (level === HOTEL ? make("house hotel", "H") : make("house green", level));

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
    rents: [span("rent only", rent, building(owned?.level, figure))],
  };
}

// A classic board has no numbers, so a deed goes by the first letters of the words that set its name apart.
function shortNames({ title_deeds: deeds }) {
  const words = deeds.map(({ name }) => name.replace(/^(The|St\.) /, "").split(" "));
  const isCommon = (word) => words.filter((other) => other.includes(word)).length > 2;
  const letters = words.map((own) => [...(own.filter((word) => !isCommon(word)).join("") || own.join(""))]);
  const start = (name) => name.slice(0, SHORT_NAME).join("");
  return letters.map((own) => {
    const twin = letters.find((other) => other !== own && start(other) === start(own));
    const differing = twin && own.find((letter, at) => letter !== twin[at]);
    return differing ? own.slice(0, SHORT_NAME - 1).join("") + differing : start(own);
  });
}

const chips = (short) => ({ inBrief: (deed) => short[deed - 1] ?? "", inFull: (_, name) => name });

const looks = (short) => ({
  signs: { Chance: "?", "Community Chest": "▣", "Income tax": "%", "Super tax": "%", "Luxury tax": "%", Luksusskatt: "%" },
  deedSign: (deed) => span("letters", short[deed - 1]),
  pieces: (owned, owner) =>
    ({ standing: [span("owner", badge(owner), owned.mortgaged && "×"), building(owned.level, span)], words: status(owned, owner) }),
});
const stockLine = ({ stock }) => stock && html("p", { class: "pot" }, tr("In the bank: houses {0}, hotels {1}", ...stock));

export const rows = (state) => [...accounts(own(state), condition), stockLine(state.game)].filter(Boolean);
export const standing = (state, player) => holdings(own(state), player, chips(shortNames(state)));
export const boardBeside = (state) => state.game.owned && board(own(state), looks(shortNames(state)), stockLine(state.game), potLine(state.game));

export function picture(state) {
  const middle = [chart(state, 250), stockLine(state.game), potLine(state.game)];
  return state.game.owned ? board(own(state), looks(shortNames(state)), ...middle) : html("div", { class: "boardless" }, middle);
}
