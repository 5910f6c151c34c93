// The server sends the parts of the state that changed. Each drawing names the parts that it needs.

import { drawReader, layOut } from "./cards.js";
import { $, all, say } from "./dom.js";
import * as games from "./games.js";
import { drawChart, drawReceipts } from "./history.js";
import { connect, refuse } from "./link.js";
import { play } from "./piezo.js";
import { drawPlayers } from "./players.js";
import { drawScript } from "./script.js";
import { drawBench, drawScreen } from "./unit.js";

const DRAWINGS = [
  [layOut, "box"],
  [drawScreen, "screen", "bench"],
  [drawBench, "bench"],
  ...Object.values(games).flatMap((game) => game.DRAWINGS),
  [drawReader, "box", "game", "bench"],
  [(state) => drawPlayers(state, games[state.game?.id]), "box", "game"],
  [drawChart, "box", "game", "history"],
  [drawReceipts, "box", "history"],
  [drawScript, "script", "start"],
  [({ trouble }) => say($("#trouble"), trouble), "trouble"],
];
const state = {};

connect((news, reconnected) => {
  if (news.tones) play(news.tones);
  if (news.refused) refuse(news.refused);
  if (state.box) delete news.box; // the cards stay, and so does the focus on one
  Object.assign(state, news);
  for (const [draw, ...parts] of DRAWINGS) {
    if (parts.some((part) => part in news) && parts.every((part) => part in state)) draw(state, reconnected);
  }
});

for (const button of all(".banner button")) button.onclick = () => (button.parentElement.hidden = true);
