// How to play: the steps for whatever the unit is doing, and the buttons that they speak of.

import { $, html } from "./dom.js";
import { send } from "./link.js";

export function drawAdvice({ advice, game }) {
  $("#advice-title").textContent = advice.title;
  $("#advice ol").replaceChildren(...advice.steps.map((step) => html("li", {}, step)));
  // Once play begins, the players need the room.
  const wanted = String(!game);
  if ($("#advice").dataset.wanted !== wanted) $("#advice").open = !game;
  $("#advice").dataset.wanted = wanted;
}

export function drawLanguages({ box, language }) {
  const others = box.languages.filter(({ code }) => code !== language);
  // The buttons stay the same elements, so that the one that was pressed keeps the focus.
  others.forEach(({ code, name }, at) => {
    const button = $("#languages").children[at] ?? $("#languages").appendChild(html("button"));
    Object.assign(button, { lang: code, textContent: name, onclick: () => send({ language: code }) });
  });
}

$("#wins").onclick = () => send({ show: "wins" });
