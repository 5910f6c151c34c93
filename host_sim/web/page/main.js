// The simulator sends the parts of the state that changed. Each drawing names the parts that it needs.

import { drawAdvice, drawLanguages } from "./advice.js";
import "./backup.js";
import { drawCamera } from "./camera.js";
import { drawReader, drawSeats, layOut } from "./cards.js";
import { connect } from "./carrier.js";
import { drawChart } from "./chart.js";
import { $, all, say } from "./dom.js";
import * as games from "./games.js";
import { drawReceipts } from "./history.js";
import { drawLayout } from "./layout.js";
import { refuse } from "./link.js";
import "./nfc.js";
import { play } from "./piezo.js";
import { drawBoard, drawPlayers } from "./players.js";
import { drawScoreboard, isScoreboardOpen } from "./scoreboard.js";
import { drawScript } from "./script.js";
import { announce } from "./speech.js";
import { drawBench, drawScreen } from "./unit.js";
import { tr, useSign, useWords } from "./words.js";

const GAMES_PARTS = Object.values(games).flatMap((game) => game.PARTS ?? []);
const DRAWINGS = [
  [layOut, "box"],
  [drawScreen, "screen", "bench"],
  [drawBench, "bench"],
  ...Object.values(games).flatMap((game) => game.DRAWINGS),
  [drawSeats, "box", "game", "scene"],
  [drawReader, "box", "game", "bench", "scene"],
  [(state) => drawPlayers(state, games[state.game?.id]), "box", "game", ...GAMES_PARTS],
  [(state) => drawBoard(state, games[state.game?.id]), "box", "game", ...GAMES_PARTS],
  [drawAdvice, "advice", "game"],
  [drawLanguages, "box", "language"],
  [drawChart, "box", "game", "history"],
  [drawReceipts, "box", "history"],
  [drawScript, "script", "start"],
  [({ trouble }) => say($("#trouble"), trouble), "trouble"],
  [drawLayout, "scene", "game"],
  [drawCamera, "bench"],
];
const ON_SCOREBOARD = ["unit", "language", "game", "history", "log", "announcement", "script", ...GAMES_PARTS];
const state = {};
const scoreboard = () => drawScoreboard(state, games[state.game?.id]);
const differs = (news, part) => part in news && JSON.stringify(news[part]) !== JSON.stringify(state[part]);

// Every drawing takes a player's name from the box.
function reword() {
  if (state.words) useWords(state);
  state.box.tokens.forEach((token, at) => {
    token.name = state.names?.[at] ?? tr(token.english);
    token.named = token.name !== tr(token.english);
  });
}

connect((news, reconnected) => {
  if (news.tones) play(news.tones);
  if (news.refused) refuse(news.refused);
  if (state.box) delete news.box; // The cards stay, so that a card keeps the focus.
  if (reconnected) delete state.unit; // another command may have taken the port
  const switched = news.bench && news.bench.powered !== state.bench?.powered;
  const reworded = ["box", "words", "names", "sign"].some((part) => differs(news, part));
  const focused = document.activeElement;
  if (state.words && differs(news, "words")) $("#refusal").hidden = true; // The refusal is in the previous language.
  Object.assign(state, news);
  useSign(state);
  if (reworded) reword();
  for (const [draw, ...parts] of DRAWINGS) {
    if ((reworded || parts.some((part) => part in news)) && parts.every((part) => part in state)) draw(state, reconnected);
  }
  if (reworded && document.activeElement === document.body) focused.focus({ preventScroll: true });
  if (reconnected || reworded || switched || ON_SCOREBOARD.some((part) => part in news)) {
    scoreboard();
    announce(state, reconnected);
  }
  document.body.classList.remove("loading", "offline");
  say($("#connection"), "");
});

addEventListener("hashchange", () => {
  scoreboard();
  $(isScoreboardOpen() ? "#speak" : "#to-scoreboard").focus();
});

for (const button of all(".banner button")) button.onclick = () => (button.parentElement.hidden = true);
