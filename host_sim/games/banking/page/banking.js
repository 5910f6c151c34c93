// Ultimate Banking on the page: its deeds and Events.

import { accounts, holdings, potLine } from "./bank.js";
import { board } from "./board.js";
import { card, face } from "./cards.js";
import { chart } from "./chart.js";
import { showsClassicDeeds, drawDeeds, drawDeedsToLearn, section, showDeeds } from "./deeds.js";
import { $, figure, html, span } from "./dom.js";
import { LOOKS, dice, inForce, whereabouts } from "./guided.js";
import { money, tr } from "./words.js";

export { boardBeside } from "./guided.js";
export const isFollowed = ({ game }) => game.guided;
export const title = () => tr("Players");
export const PARTS = ["deeds"];
export const DRAWINGS = [
  [drawEvents, "box", "event_titles"],
  [drawFaces, "box", "deeds", "title_deeds", "other_deeds", "game", "scene"],
];

const CHIPS = { inBrief: (deed) => deed, inFull: (deed, name) => `${deed} ${name}` };
const events = $("#cards").appendChild(html("div", { "data-pane": "events" }));

function drawEvents({ box, event_titles: titles }) {
  const cards = box.events.map((event, at) => {
    const title = titles[at];
    const element = face(card(event.card, "event", event), title, `${tr("Event: {0}", title)}, ${tr(event.brief)}`, span("name", title), span("effect", tr(event.brief)));
    element.title = tr(event.text);
    return element;
  });
  if (events.dataset.title !== tr("Events")) events.replaceChildren(section("events", tr("Events"), cards));
  events.dataset.title = tr("Events");
}

// The ladder of rents would mislead while an Event or the jail changes what is charged.
function describe({ rents }, owned, owner) {
  const title = tr("Rents by level: {0}", rents.map(money).join(", "));
  const ladder = span("rents", rents.map((rent, at) => span(at + 1 === owned?.level ? "now" : "", figure("", at + 1, "b"), figure("", rent, "i"))));
  if (!owned) return { title, rents: [ladder, span("rent", tr("rent {0}", `${rents[0]}–${rents.at(-1)}`))] };
  const rent = [tr("rent {0}", owned.rent), figure("house", owned.level)];
  return {
    status: [tr("{0} owns it at level {1}", owner.name, owned.level), owned.why].filter(Boolean).join(", "),
    title: owned.why || title,
    rents: owned.why ? [span("rent only changed", rent)] : [ladder, span("rent", rent)],
  };
}

function drawFaces(state) {
  const game = state.game?.id === "banking" ? state.game : null;
  events.hidden = state.scene.game !== "banking" && !state.scene.learning;
  showDeeds(state);
  if (showsClassicDeeds(state)) return;
  if (state.scene.learning) drawDeedsToLearn(state);
  else drawDeeds({ ...state, game }, describe, game && inForce(state));
}

export const rows = (state) => [...accounts(state, ({ level }) => tr("level {0}", level)), inForce(state)].filter(Boolean);
export const standing = (state, player) => holdings(state, player, CHIPS);
export const picture = (state) =>
  board(state, LOOKS, dice(state), whereabouts(state, true), chart(state, 250), potLine(state.game), inForce(state));
