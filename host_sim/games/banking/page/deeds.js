// The deeds and the Events on the table.

import { card, face, faces } from "./cards.js";
import { $, all, badge, html, money, span } from "./dom.js";

export const houses = (level) => span("houses", Array.from({ length: level }, () => html("i")));
export const groupOf = (box, deed) => box.groups.find((group) => group.deeds.includes(deed));

const section = (id, title, cards) =>
  html("section", { class: "banking", "aria-labelledby": `${id}-title` },
    html("h2", { id: `${id}-title` }, title), html("div", { id }, cards));

export function layOut({ box }) {
  const group = (group) =>
    html("div", { class: "group", role: "group", "aria-label": `The ${group.name} group` },
      group.deeds.map((deed) => card(`deed ${deed}`, "deed", group)));
  const event = (event) => {
    const element = card(event.card, "event", event);
    element.title = event.text;
    return face(element, event.name, `Event: ${event.name}`, span("name", event.name), span("effect", event.brief));
  };
  $("#cards").append(section("deeds", "Deeds", box.groups.map(group)), section("events", "Events", box.events.map(event)));
}

export function drawFaces({ box, deeds, game }) {
  deeds.forEach(({ name, price, rents }, index) => {
    const number = index + 1;
    const owned = game?.owned?.find((one) => one.deed === number);
    const owner = owned && box.tokens[owned.owner];
    const status = owned ? `${owner.name} owns it at level ${owned.level}` : `price ${money(price)}`;
    const ladder = rents.map((rent, at) => span(at + 1 === owned?.level ? "now" : "", html("b", {}, at + 1), rent));
    face(faces.get(`deed ${number}`), name, `Deed ${number}, ${name}, ${status}`,
      span("band", span("number", number), span("name", name)),
      span("price", money(price), owner && badge(owner)),
      span("rents", ladder),
      span("rent", owned ? [`rent ${rents[owned.level - 1]}`, span("house", owned.level)] : `rent ${rents[0]}–${rents.at(-1)}`),
    ).title = `Rents by level: ${rents.map(money).join(", ")}`;
  });
  for (const section of all(".banking")) section.hidden = Boolean(game) && game.id !== "banking";
}
