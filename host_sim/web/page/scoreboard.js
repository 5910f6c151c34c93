// The view for across the room. The game that is on gives it a `picture`, and each player's `standing`.

import { $, all, badge, html, say, span } from "./dom.js";

const TEXT = {
  noGame: "No game is on yet",
  off: "The unit is off.",
  notConnected: "The unit is not connected.",
  gap: "Some turns were not seen.",
  turn: (name) => `${name}'s turn`,
  wins: (names) => (names.length > 1 ? `${names.join(" and ")} win!` : `${names[0]} wins!`),
};
const ADDRESS = "#scoreboard";
const SMALLEST_FIT = 0.4;
const MOST_IN_A_COLUMN = 4;
const MOST_ROWS = 3;
const view = $("#scoreboard");

export const isWatching = () => document.body.classList.contains("watching");
export const isScoreboardOpen = () => isWatching() || location.hash === ADDRESS;

const overflows = (element) => element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;

// A television cannot be scrolled, so what is too long gives up its details, and then shrinks.
function fit() {
  const players = $("#everyone");
  const boxes = all("#scoreboard .fitted");
  for (const box of boxes) box.style.removeProperty("--fit");
  players.classList.remove("brief");
  players.classList.toggle("brief", all("#everyone .holdings").some(overflows));
  for (const box of boxes) {
    for (let size = 0.94; size > SMALLEST_FIT && overflows(box); size -= 0.06) box.style.setProperty("--fit", size);
  }
}

function headline({ box, game, unit }) {
  if (!game) return unit?.connected === false ? [] : [span("", TEXT.noGame)];
  const winners = game.winners.map((token) => box.tokens[token]);
  if (winners.length) return [...winners.map(badge), span("", TEXT.wins(winners.map((token) => token.name)))];
  const mover = box.tokens[game.mover];
  return mover ? [badge(mover), span("", TEXT.turn(mover.name))] : [span("", game.title)];
}

function standing(state, player, own) {
  const token = state.box.tokens[player.token];
  const { figure, marks, holdings } = own.standing(state, player);
  const { winners, mover } = state.game;
  const isMarked = winners.length ? winners.includes(player.token) : mover === player.token;
  return html("li", { "data-standing": token.card, "aria-current": isMarked },
    html("div", { class: "line fitted" }, badge(token), html("h3", {}, token.name), span("figure", figure)),
    html("div", { class: "holdings fitted" }, marks.filter(Boolean).map((mark) => span("mark", mark)), holdings));
}

function logged({ box }, { player, lines, gap }, at) {
  const told = html("li", {}, player !== null && badge(box.tokens[player]), span("", lines.join(" ")));
  return [at > 0 && told, gap && html("li", { class: "gap" }, TEXT.gap)].filter(Boolean);
}

// Many short rows would have to shrink more than one paragraph does.
const runOn = (lines) => (lines.length > MOST_ROWS ? [lines.map((line) => line.replace(/[^.!?]$/, "$&.")).join(" ")] : lines);

function notice({ unit, bench }) {
  if (unit) return unit.message || (unit.connected ? "" : TEXT.notConnected);
  return bench?.powered === false ? TEXT.off : "";
}

// `own` is the module of the game that is on.
export function drawScoreboard(state, own) {
  document.body.classList.toggle("watching", Boolean(state.unit?.watching));
  view.hidden = !isScoreboardOpen();
  document.body.classList.toggle("far-off", !view.hidden);
  if (view.hidden || !state.box) return;
  const { game, history, log } = state;
  const turns = (game && log?.turns) || [];
  const [title, ...details] = (game && (history?.receipts[0] ?? turns[0])?.lines) || [];
  say($("#notice"), notice(state));
  view.dataset.game = game?.id ?? "";
  $("#everyone").classList.toggle("many", game?.players.length > MOST_IN_A_COLUMN);
  $("#turn").replaceChildren(...headline(state));
  const latest = title ? [html("strong", {}, title), ...runOn(details).map((line) => html("p", {}, line))] : [];
  if (latest.map((line) => line.textContent).join("") !== $("#latest").textContent) $("#latest").replaceChildren(...latest);
  $("#latest").lang = $("#log").lang = state.language ?? "en";
  $("#everyone").replaceChildren(...(game?.players ?? []).map((player) => standing(state, player, own)));
  $("#log").hidden = !game || !log;
  $("#log").replaceChildren(...turns.flatMap((turn, at) => logged(state, turn, at)));
  $("#picture").replaceChildren(...[own?.picture(state)].filter(Boolean));
  fit();
}

addEventListener("resize", fit);
new MutationObserver(fit).observe($("#speech-trouble"), { childList: true });
$("#to-scoreboard").onclick = () => (location.hash = ADDRESS);
$("#to-table").onclick = () => (location.hash = "");
