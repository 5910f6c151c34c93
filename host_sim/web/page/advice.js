// How to play: the steps for whatever the unit is doing.

import { $, html } from "./dom.js";

const LEARNING = [
  "The unit is learning its cards. Click the card that its screen names, or a spare sticker to stand for it.",
  "Among several cards, OK skips one, and Up goes back to the one before.",
  "Back stops. The rest can be learned later, under Cards in the menu.",
];

// `own` is the module of the game whose lobby is open, or that is on.
export function drawAdvice({ game }, own) {
  const steps = own?.HOW_TO_PLAY ?? LEARNING;
  $("#advice-title").textContent = own ? "How to play" : "How to teach the cards";
  $("#advice ol").replaceChildren(...steps.map((step) => html("li", {}, step)));
  // Once play begins, the players need the room.
  const wanted = String(!game || !own);
  if ($("#advice").dataset.wanted !== wanted) $("#advice").open = wanted === "true";
  $("#advice").dataset.wanted = wanted;
}
