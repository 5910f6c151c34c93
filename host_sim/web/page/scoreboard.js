// The view for across the room. The game that is on gives it a `picture`, and each player's `standing`.

import { $, all, badge, html, say, span } from "./dom.js";
import { computerMark } from "./players.js";
import { tr } from "./words.js";

const ADDRESS = "#scoreboard";
const SMALLEST_FIT = 0.4;
const SMALLEST_DETAILS = 0.6;
const MOST_IN_A_COLUMN = 4;
const MOST_ROWS = 3;
const view = $("#scoreboard");

export const isWatching = () => document.body.classList.contains("watching");
export const isScoreboardOpen = () => isWatching() || location.hash === ADDRESS;

const overflows = (element) => element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;

function shrink(box, smallest) {
  box.style.removeProperty("--fit");
  for (let size = 0.94; size > smallest && overflows(box); size -= 0.06) box.style.setProperty("--fit", size);
}

// A television cannot be scrolled, so what is too long shrinks a little, then gives up its details, and then shrinks more.
function fit() {
  for (const box of all("#scoreboard .fitted")) {
    box.classList.remove("brief");
    shrink(box, SMALLEST_DETAILS);
    if (!overflows(box)) continue;
    box.classList.add("brief");
    shrink(box, SMALLEST_FIT);
  }
}

const wins = (names) =>
  (names.length > 1 ? tr("{0} and {1} win!", names.slice(0, -1).join(", "), names.at(-1)) : tr("{0} wins!", names[0]));

function headline({ box, game, unit }) {
  if (!game) return unit?.connected === false ? [] : [span("", tr("No game is on yet"))];
  const winners = game.winners.map((token) => box.tokens[token]);
  if (winners.length) return [...winners.map(badge), span("", wins(winners.map((token) => token.name)))];
  const mover = box.tokens[game.mover];
  return mover ? [badge(mover), span("", tr("{0}'s turn", mover.name))] : [span("", game.title)];
}

function standing(state, player, own) {
  const token = state.box.tokens[player.token];
  const { figure, marks, holdings } = own.standing(state, player);
  const { winners, mover } = state.game;
  const isMarked = winners.length ? winners.includes(player.token) : mover === player.token;
  return html("li", { "data-standing": token.card, "aria-current": isMarked },
    html("div", { class: "line fitted" }, badge(token), html("h2", {}, token.name), span("figure", figure)),
    html("div", { class: "holdings fitted" }, player.computer > 0 && span("machine", computerMark(player)),
      marks.filter(Boolean).map((mark) => span("mark", mark)), holdings));
}

// The latest turn has its own place above the log, unless an announcement has taken that.
function logged({ box }, { player, lines, gap }, isListed) {
  const told = html("li", {}, player !== null && badge(box.tokens[player]), span("", lines.join(" ")));
  return [isListed && told, gap && html("li", { class: "gap" }, tr("Some turns were not seen."))].filter(Boolean);
}

// Many short rows would have to shrink more than one paragraph does.
const runOn = (lines) => (lines.length > MOST_ROWS ? [lines.map((line) => line.replace(/[^.!?]$/, "$&.")).join(" ")] : lines);

function notice({ unit, bench, script }) {
  if (unit) return unit.message || (unit.connected ? "" : tr("The unit is not connected."));
  const played = script && tr("This is the script {0}. Your own game waits.", script.name);
  return [played, bench?.powered === false && tr("The unit is off.")].filter(Boolean).join(" ");
}

// What the unit is announcing comes before the last receipt, and a bankruptcy before the payment that led to it.
function latestLines({ announcement, history, log }) {
  if (announcement?.length) return announcement;
  const { lines = [], bankruptcies = [] } = history?.receipts[0] ?? log?.turns[0] ?? {};
  const rest = lines.filter((line) => !bankruptcies.includes(line.replace(/\.$/, "")));
  return bankruptcies.length ? [bankruptcies.join(" · "), ...rest] : lines;
}

// `own` is the module of the game that is on.
export function drawScoreboard(state, own) {
  document.body.classList.toggle("watching", Boolean(state.unit?.watching));
  view.hidden = !isScoreboardOpen();
  document.body.classList.toggle("far-off", !view.hidden);
  if (view.hidden || !state.box) return;
  const { game, log, announcement } = state;
  const turns = (game && log?.turns) || [];
  const [title, ...details] = game ? latestLines(state) : [];
  const announcing = announcement?.length > 0;
  say($("#notice"), notice(state));
  view.dataset.game = game?.id ?? "";
  $("#everyone").classList.toggle("many", game?.players.length > MOST_IN_A_COLUMN);
  $("#turn").replaceChildren(...headline(state));
  const latest = title ? [html("strong", {}, title), ...runOn(details).map((line) => html("p", {}, line))] : [];
  if (latest.map((line) => line.textContent).join("") !== $("#latest").textContent) $("#latest").replaceChildren(...latest);
  $("#latest").classList.toggle("announcing", announcing);
  $("#everyone").replaceChildren(...(game?.players ?? []).map((player) => standing(state, player, own)));
  $("#log").hidden = !game || !log;
  $("#log").replaceChildren(...turns.flatMap((turn, at) => logged(state, turn, at > 0 || announcing)));
  $("#picture").replaceChildren(...[own?.picture(state)].filter(Boolean));
  fit();
}

addEventListener("resize", fit);
new MutationObserver(fit).observe($("#speech-trouble"), { childList: true });
$("#to-scoreboard").onclick = () => (location.hash = ADDRESS);
$("#to-table").onclick = () => (location.hash = "");
