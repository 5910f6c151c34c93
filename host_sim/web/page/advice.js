// How to play: the steps for whatever the unit is doing.

import { $, html } from "./dom.js";
import { tr } from "./words.js";

const learning = () => [
  tr("The unit is learning its cards. Click the card that its screen names, or a spare sticker to stand for it."),
  tr("Among several cards, OK skips one, and Up goes back to the one before."),
  tr("Back stops. The rest can be learned later, under Settings and cards in the menu."),
];

// `own` is the module of the game that is on, or whose lobby is open.
export function drawAdvice({ game }, own) {
  const steps = own?.howToPlay() ?? learning();
  $("#advice-title").textContent = own ? tr("How to play") : tr("How to teach the cards");
  $("#advice ol").replaceChildren(...steps.map((step) => html("li", {}, step)));
  // Once play begins, the players need the room.
  const wanted = String(!game || !own);
  if ($("#advice").dataset.wanted !== wanted) $("#advice").open = wanted === "true";
  $("#advice").dataset.wanted = wanted;
}
