// Everyone's cash and deeds, or whatever another game says of its players.

import { $, badge, groupOf, houses, html, money, painted, span } from "./dom.js";

const LOBBY = [
  "Tap two or more bank cards, then press OK.",
  "To buy, or to pay rent, tap the deed and then your bank card.",
  "Up or down opens the menu: GO money, jail, undo. In the lobby it has guided play and the house rules.",
];

function heading(token, marks, ...figures) {
  const tags = marks.filter(Boolean).map((mark) => span("mark", mark));
  return html("div", { class: "who" }, badge(token), html("h3", {}, token.name), tags, figures);
}

function banker({ box, deeds, game }, player) {
  const token = box.tokens[player.token];
  const marks = [
    game.winners.includes(player.token) && "Winner",
    game.mover === player.token && "To move",
    player.bankrupt && "Bankrupt",
    player.jailed && "In jail",
    player.owes > 0 && `Owes ${money(player.owes)}`,
  ];
  const held = game.owned.filter((one) => one.owner === player.token).map(({ deed, level }) => {
    const row = html("li", {}, span("number", deed), span("name", deeds[deed - 1].name), houses(level),
      span("level", `level ${level}`));
    return painted(row, groupOf(box, deed));
  });
  const figures = span("figures", span("cash", money(player.cash)), span("worth", `wealth ${money(player.wealth)}`));
  return html("article", { "data-player": token.card }, heading(token, marks, figures), html("ul", {}, held));
}

function explorer({ box, game }, player) {
  const token = box.tokens[player.token];
  const marks = [game.winners.includes(player.token) && "Winner", game.mover === player.token && "To move"];
  return html("article", { "data-player": token.card }, heading(token, marks),
    player.lines.map((line) => html("p", { class: "quiet" }, line)));
}

export function drawPlayers(state) {
  const { game } = state;
  $("#standings-title").textContent = !game ? "How to play" : game.id === "banking" ? "Players" : game.title;
  let rows;
  if (!game) rows = [html("ol", { class: "steps" }, LOBBY.map((step) => html("li", {}, step)))];
  else if (game.id === "banking") rows = game.players.map((player) => banker(state, player));
  else if (game.players) rows = game.players.map((player) => explorer(state, player));
  else rows = [html("p", { class: "quiet" }, "The whole game is on the unit's screen. OK rolls.")];
  if (typeof game?.pot === "number") rows.push(html("p", { class: "pot" }, `Free Parking pot: ${money(game.pot)}`));
  if (game?.note) rows.push(html("p", { class: "pot" }, game.note));
  $("#players").replaceChildren(...rows);
}
