// What lies where. A phone keeps the unit and the bank cards in view, and shows the rest one pane at a time.

import { $, all } from "./dom.js";

const phone = matchMedia("(max-width: 819px), (max-height: 520px)"); // phone.css has these two queries too.
const sideways = matchMedia("(min-width: 540px) and (max-height: 520px)");
const tall = matchMedia("(min-height: 960px)");
const tabs = all("#tabs button");
let usual = null; // The game opens with this pane.

const hasPane = (tab) => all(`[data-pane=${tab.dataset.tab}]`).some((pane) => !pane.hidden);

function show(name) {
  document.body.dataset.showing = name;
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.tab === name);
  for (const pane of all("[data-pane]")) pane.classList.toggle("shown", pane.dataset.pane === name);
  if (!phone.matches) return;
  if (name === "help") $("#advice").open = true;
  scrollTo(0, Math.min(scrollY, $("main").offsetTop));
}

// When deeds fill the place beside the unit, a tall window has the board under the unit instead.
function placeBoard() {
  const underUnit = tall.matches && !phone.matches && tabs.some((tab) => tab.dataset.tab === "deeds" && hasPane(tab));
  if (underUnit) $("#unit").after($("#board"));
  else $("#more").before($("#board"));
}

function arrange() {
  (phone.matches ? $("#unit") : $("#script")).after($("#bank"));
  (sideways.matches ? $(".near") : $(".shortcuts")).after($("#tabs"));
  (phone.matches ? $("#more") : $("header")).append($("#tools"));
  (phone.matches ? $("#more") : $("#bank .heading")).append($("#leaving"));
  placeBoard();
  show(document.body.dataset.showing ?? "help");
}

// The pane follows the game only when the game or its kind changes, so that it never jumps away in play.
export function drawLayout({ scene, game }) {
  document.documentElement.classList.toggle("large", scene.large);
  for (const tab of tabs) tab.hidden = !hasPane(tab);
  const offered = tabs.filter((tab) => !tab.hidden).map((tab) => tab.dataset.tab);
  const playing = game?.winners.length ? ["standings"] : ["followed" in $("#board").dataset && "board", "deeds", "standings"];
  const wanted = (scene.learning ? ["deeds"] : game ? playing : ["help"]).find((name) => offered.includes(name)) ?? "help";
  if (wanted !== usual || !offered.includes(document.body.dataset.showing)) show(wanted);
  usual = wanted;
  placeBoard();
}

for (const tab of tabs) {
  tab.onclick = () => {
    show(tab.dataset.tab);
    if (!$("#script").hidden) scrollBy(0, $("#script").offsetHeight); // The script's panel may fill all the room.
  };
}
phone.onchange = sideways.onchange = tall.onchange = arrange;
arrange();
new ResizeObserver(() => document.documentElement.style.setProperty("--near", `${$(".near").offsetHeight}px`)).observe($(".near"));
