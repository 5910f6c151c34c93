// The deeds on the table. The money game that is on gives them its groups and its rents.

import { card, face } from "./cards.js";
import { $, badge, html, span } from "./dom.js";
import { money, tr } from "./words.js";

export const houses = (level) => span("houses", Array.from({ length: level }, () => html("i")));
export const groupOf = (box, deed) => box.groups.find((group) => group.deeds.includes(deed));

export const section = (id, title, cards) =>
  html("section", { "aria-labelledby": `${id}-title` }, html("h2", { id: `${id}-title` }, title), html("div", { id }, cards));

const place = $("#cards").appendChild(html("div", { "data-pane": "deeds" }));
let laid = "";

function layOut({ groups }) {
  const title = tr("Deeds");
  const labels = groups.map((group) => tr("The {0} group", tr(group.name)));
  if (laid === String([title, labels])) return; // Laying the deeds out again would lose the focus on a card.
  laid = String([title, labels]);
  const group = (group, at) =>
    html("div", { class: "group", role: "group", "aria-label": labels[at] }, group.deeds.map((deed) => card(`deed ${deed}`, "deed", group)));
  place.replaceChildren(section("deeds", title, groups.map(group)));
}

// Classic Monopoly has deeds unless it keeps only the money.
export const showsClassicDeeds = ({ scene, title_deeds: deeds }) => scene.game === "classic" && deeds.length > 0;

// Cards can be learned in any game, so the deeds are on the table then too.
export function showDeeds(state) {
  place.hidden = !(state.scene.game === "banking" || state.scene.learning || showsClassicDeeds(state));
}

// `describe(deed, owned, owner)` gives an owned deed's `status`, its `title`, and the `rents` to show. A `note`
// stands above the deeds.
export function drawDeeds({ box, deeds, game }, describe, note) {
  layOut(box);
  place.querySelector("h2 + p")?.remove();
  if (note) place.querySelector("h2").after(note);
  deeds.forEach((deed, index) => {
    const number = index + 1;
    const owned = game?.owned?.find((one) => one.deed === number);
    const owner = owned && box.tokens[owned.owner];
    const { status, title, rents } = describe(deed, owned, owner);
    const label = [tr("Deed {0}", number), deed.name, money(deed.price), rents.at(-1).textContent, status].filter(Boolean).join(", ");
    face(card(`deed ${number}`), deed.name, label,
      span("band", span("number", number), " ", span("name", deed.name)), span("price", money(deed.price), owner && badge(owner)), ...rents,
    ).title = title;
  });
}

// The unit may ask for any deed when it learns its cards, whichever game is on. They then have only their names.
export function drawDeedsToLearn({ box, deeds, other_deeds: others }) {
  layOut(box.classic);
  [...deeds.map(({ name }) => name), ...others].forEach((name, index) => {
    const number = index + 1;
    face(card(`deed ${number}`), name, `${tr("Deed {0}", number)}, ${name}`, span("band", span("number", number), " ", span("name", name))).title = "";
  });
}
