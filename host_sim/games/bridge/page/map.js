// The map from above: the river between its banks, the cliff, and the bridge to the idol.

import { svg } from "./dom.js";
import { tr } from "./words.js";

const [BRIDGE_Y, LEFT_Y, RIVER_Y, RIGHT_Y, SHORE_X] = [240, 500, 700, 900, 905];
const [PAD_WIDTH, PAD_HEIGHT, PLANK_STEP, PLANK_LENGTH] = [128, 112, 51, 176];
const column = (number) => 150 * number - 50;

const rect = (x, y, width, height, kind, rx = 0) => svg("rect", { x, y, width, height, rx, class: kind });
const words = (x, y, kind, text) => svg("text", { x, y, class: kind }, text);
const moved = (x, y, scale, ...children) => svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, ...children);
const gem = () => svg("path", { class: "gem", d: "M-8-11H8L15-3 0 13-15-3ZM-15-3H15" });
export const jewel = () => svg("svg", { class: "jewel", viewBox: "-17 -16 34 34", "aria-hidden": true }, gem());

function centre({ stretch, number }) {
  return {
    river: [column(number), RIVER_Y],
    left: [column(number), LEFT_Y],
    right: [column(number), RIGHT_Y],
    beach: [SHORE_X, RIVER_Y],
    cliff: [SHORE_X + 10, [540, 390, BRIDGE_Y][number - 1]],
    plank: [852 - PLANK_STEP * number, BRIDGE_Y],
    platform: [84, BRIDGE_Y],
  }[stretch];
}

function land({ crossings }) {
  const logs = Array.from({ length: crossings }, (_, at) =>
    svg("path", { class: "logs", d: `M${column(at + 1) + 50} ${LEFT_Y + 40}q52 160 0 ${RIGHT_Y - LEFT_Y - 80}` }));
  return [
    rect(0, 0, 1000, 1000, "jungle"), rect(0, 0, 1000, 385, "gorge"), rect(0, 105, 158, 280, "rock"),
    rect(0, RIVER_Y - 92, 840, 172, "water"), rect(830, 105, 170, 520, "rock"), rect(805, 600, 220, 420, "sand", 30),
    svg("path", { class: "trail", d: `M100 ${RIVER_Y}H${SHORE_X + 10}V${BRIDGE_Y}H84M100 ${LEFT_Y}H740L${SHORE_X - 40} ${RIVER_Y} 740 ${RIGHT_Y}H100` }),
    ...logs,
    moved(84, 62, 1, svg("path", { class: "idol", d: "M-48-52l20 14 12-16 16 14 16-14 12 16 20-14v78l-20 28h-56l-20-28z" }),
      svg("path", { class: "features", d: "M-34-18l26 8v12h-26zM34-18l-26 8v12h26zM-24 20h48l-8 18h-32z" })),
  ];
}

const stretchName = (stretch) =>
  ({ beach: tr("Beach"), cliff: tr("Cliff"), left: tr("Left"), right: tr("Right"), river: tr("River") })[stretch];

function ground(space, at) {
  const [x, y] = centre(space);
  const { stretch, number } = space;
  if (stretch === "plank") {
    const rails = space.railing ? [-1, 1].map((side) => rect(x - 25, y + (side * PLANK_LENGTH) / 2 - 7, 50, 14, "rail", 5)) : [];
    return [rect(x - 22, y - PLANK_LENGTH / 2, 44, PLANK_LENGTH, "plank", 4), ...rails, words(x, y + 128, "name", number)];
  }
  const name = at === 0 ? tr("Start") : [stretchName(stretch), number].filter(Boolean).join(" ");
  return [
    rect(x - PAD_WIDTH / 2, y - PAD_HEIGHT / 2, PAD_WIDTH, PAD_HEIGHT, `pad ${at === 0 ? "start" : stretch}`, 22),
    words(x, y - PAD_HEIGHT / 2 - 8, `name over-${stretch}`, name),
  ];
}

function canoe(token, jewels) {
  return [
    ...Array.from({ length: jewels }, (_, at) => moved((at - (jewels - 1) / 2) * 26, 6, 0.9, gem())),
    svg("path", { class: "canoe", d: "M-52 4Q0 22 52 4 40 32 0 32T-52 4", fill: token.colour }),
  ];
}

// Returns where an explorer stands among those on a space, and how large to draw them. A pushed explorer stands at a
// plank's end.
function slot(space, player, here) {
  const count = here.length;
  if (space.stretch === "plank") {
    const row = [...here.filter((other) => !other.edge), ...here.filter((other) => other.edge)];
    if (count > 2 && row[1].edge) row.unshift(row.pop());
    const place = row.indexOf(player) - (count - 1) / 2;
    return [0, player.edge && count < 3 ? (place < 0 ? -60 : 60) : place * 56, count > 1 ? 0.66 : 0.7];
  }
  const at = here.indexOf(player);
  if (count === 1) return [0, 0, 1];
  return [at % 2 ? 33 : -33, count > 2 ? (at < 2 ? -29 : 27) : 0, 0.64];
}

function explorer(token, player, space, [across, down, scale]) {
  const [x, y] = centre(space);
  const afloat = space.stretch === "river";
  const figure = moved(x + across, y + down, scale,
    svg("circle", { r: 38, fill: token.colour, class: player.edge ? "token at-edge" : "token" }),
    svg("path", { d: token.icon, fill: token.ink, transform: `rotate(${player.lying ? 180 : 0}) scale(3.1) translate(-8 -7)` }),
    afloat && moved(0, 16, 1, canoe(token, player.canoe)), player.pack > 0 && moved(26, -32, 1.4, gem()));
  figure.dataset.explorer = token.card;
  return figure;
}

function jewels(space, count) {
  const [x, y] = centre(space);
  if (space.stretch === "platform") return moved(185, 58, 2, gem(), words(34, 10, "tally", count));
  return count > 0 && moved(x - 46, y + 54, 1.4, gem(), count > 1 && words(28, 10, "tally", count));
}

export function map({ box, game }) {
  const { spaces } = box.trail;
  const figures = game.players.map((player) => {
    const here = game.players.filter((other) => other.at === player.at);
    const space = spaces[player.at];
    return explorer(box.tokens[player.token], player, space, slot(space, player, here));
  });
  const moored = game.players.map((player, seat) =>
    spaces[player.at].stretch !== "river" && moved(SHORE_X, 775 + 52 * seat, 1.3, canoe(box.tokens[player.token], player.canoe)));
  const told = game.players.map((player) => `${box.tokens[player.token].name}: ${player.lines[0]}`);
  return svg("svg", { class: "map", viewBox: "0 0 1000 1000", role: "img", "aria-label": [tr("The map"), ...told, game.note].join(". ") },
    land(box.trail), spaces.map((space, at) => svg("g", { "data-place": space.name }, ground(space, at))),
    moored, figures, spaces.map((space, at) => jewels(space, game.jewels[at])));
}
