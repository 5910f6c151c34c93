// The deeds and the Events on the table.

import { card, face, faces } from "./cards.js";
import { $, all, badge, html, span } from "./dom.js";
import { money, tr } from "./words.js";

export const houses = (level) => span("houses", Array.from({ length: level }, () => html("i")));
export const groupOf = (box, deed) => box.groups.find((group) => group.deeds.includes(deed));

const section = (id, title, cards) =>
  html("section", { class: "banking", "aria-labelledby": `${id}-title` },
    html("h2", { id: `${id}-title` }, title), html("div", { id }, cards));

export function layOut({ box }) {
  const group = (group) =>
    html("div", { class: "group", role: "group", "aria-label": tr("The {0} group", tr(group.name)) },
      group.deeds.map((deed) => card(`deed ${deed}`, "deed", group)));
  const event = (event) => card(event.card, "event", event);
  for (const old of all(".banking")) old.remove();
  $("#cards").append(section("deeds", tr("Deeds"), box.groups.map(group)), section("events", tr("Events"), box.events.map(event)));
}

export function drawEvents({ box, event_titles: titles }) {
  box.events.forEach(({ card: id, brief, text }, at) => {
    const title = titles[at];
    face(faces.get(id), title, tr("Event: {0}", title), span("name", title), span("effect", tr(brief))).title = tr(text);
  });
}

export function drawFaces({ box, deeds, game }) {
  deeds.forEach(({ name, price, rents }, index) => {
    const number = index + 1;
    const owned = game?.owned?.find((one) => one.deed === number);
    const owner = owned && box.tokens[owned.owner];
    const status = owned ? tr("{0} owns it at level {1}", owner.name, owned.level) : tr("price {0}", money(price));
    const ladder = rents.map((rent, at) => span(at + 1 === owned?.level ? "now" : "", html("b", {}, at + 1), rent));
    face(faces.get(`deed ${number}`), name, `${tr("Deed {0}", number)}, ${name}, ${status}`,
      span("band", span("number", number), span("name", name)),
      span("price", money(price), owner && badge(owner)),
      span("rents", ladder),
      span("rent", owned ? [tr("rent {0}", rents[owned.level - 1]), span("house", owned.level)] : tr("rent {0}", `${rents[0]}–${rents.at(-1)}`)),
    ).title = tr("Rents by level: {0}", rents.map(money).join(", "));
  });
  for (const section of all(".banking")) section.hidden = Boolean(game) && game.id !== "banking";
}
