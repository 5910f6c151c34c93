// Ultimate Banking on the page: its deeds and Events.

import { accounts, holdings, potLine } from "./bank.js";
import { board } from "./board.js";
import { card, face } from "./cards.js";
import { chart } from "./chart.js";
import { drawDeeds, section, showDeeds } from "./deeds.js";
import { $, html, span } from "./dom.js";
import { LOOKS, dice, drawBoard, whereabouts } from "./guided.js";
import { drawPlayers } from "./players.js";
import { money, tr } from "./words.js";

export const title = () => tr("Players");
export const howToPlay = () => [
  tr("Tap two or more bank cards, then press OK."),
  tr("To buy, or to pay rent, tap the deed and then your bank card."),
  tr("Up or down opens the menu: GO money, jail, undo. In the lobby it has guided play, the house rules and other games."),
];
export const PARTS = ["deeds"];
export const DRAWINGS = [
  [drawEvents, "box", "event_titles"],
  [drawFaces, "box", "deeds", "game"],
  [drawBoard, "box", "deeds", "game"],
  // The players' rows have the deeds' names in them.
  [(state) => state.game?.id === "banking" && drawPlayers(state, { title, rows }), "deeds"],
];

const events = $("#cards").appendChild(html("div"));

function drawEvents({ box, event_titles: titles }) {
  const cards = box.events.map((event, at) => {
    const title = titles[at];
    const element = face(card(event.card, "event", event), title, tr("Event: {0}", title), span("name", title), span("effect", tr(event.brief)));
    element.title = tr(event.text);
    return element;
  });
  if (events.dataset.title !== tr("Events")) events.replaceChildren(section("events", tr("Events"), cards));
  events.dataset.title = tr("Events");
}

function describe({ rents }, owned, owner) {
  const ladder = rents.map((rent, at) => span(at + 1 === owned?.level ? "now" : "", html("b", {}, at + 1), rent));
  const rent = owned ? [tr("rent {0}", rents[owned.level - 1]), span("house", owned.level)] : tr("rent {0}", `${rents[0]}–${rents.at(-1)}`);
  return {
    status: owned && tr("{0} owns it at level {1}", owner.name, owned.level),
    title: tr("Rents by level: {0}", rents.map(money).join(", ")),
    rents: [span("rents", ladder), span("rent", rent)],
  };
}

// These cards also lie on the table while no game is on.
function drawFaces(state) {
  events.hidden = Boolean(state.game) && state.game.id !== "banking";
  if (!(events.hidden && state.game.owned)) drawDeeds(state, describe);
  showDeeds(state);
}

export const rows = (state) => accounts(state, ({ level }) => tr("level {0}", level));
export const standing = holdings;
export const picture = (state) => board(state, LOOKS, dice(state), whereabouts(state, true), chart(state, 250), potLine(state.game));
