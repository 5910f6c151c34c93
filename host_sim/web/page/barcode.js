// Reads the bar code on the back of an Ultimate Banking card, from one frame of a camera.
//
// The code has five slots, each with a bar at its left, at its right or nowhere. Its own check is weak, and the bars
// alone say neither where the slots begin nor which way is up. So the reader goes in four steps:
//   1. It finds a dark blob that is shaped like a bar.
//   2. It measures the bars that stand in a row with that one.
//   3. It lays every code that fits over them, both ways up, and looks for the panel and the card's edges around each.
//   4. It takes a clear winner, if that is upright and its empty slots are bare paper.
// A mirrored card has the same outline as any other, so a frame must not be mirrored.

// Lengths are shares of the card's width, from its top left corner. printing/bar_codes.py has these facts too.
const FIRST_SLOT = 0.067, PITCH = 0.179, BAR = 0.096, SHIFT = 0.064, CENTRE = 0.505;
const TOP = 0.047, BOTTOM = 0.398, HEIGHT = BOTTOM - TOP, MIDDLE = (TOP + BOTTOM) / 2;
const PANEL_SIDE = 0.053, PANEL_TOP = 0.467;
const TOKENS = ["car", "helicopter", "boat", "jet"];
const EVENTS = `grand-designs tornado-alley demolished rovers-revenge stargazing on-the-map its-a-boy house-party
  what-a-ride pong - on-the-run boom-town stop-the-presses deal-of-the-week in-the-money haunted-house wibble-wobble
  love-is-in-the-air highway-tax pick-your-own total-gridlock tis-the-season crime-down`.split(/\s+/);
const CARDS = new Map([
  ...TOKENS.map((token, at) => [at + 1, token]),
  ...Array.from({ length: 22 }, (_, at) => [at + 9, `deed ${at + 1}`]),
  ...EVENTS.map((name, at) => [at + 45, name === "-" ? null : `event ${name}`]),
]);

const WORKING_SIZE = 330; // A frame is shrunk until its sides are about this many pixels long.
const INK_LEVELS = [0.25, 0.1, 0.45]; // Shadow and glare move the ink's level between the frame's darkest and lightest.
const MOST_BLOBS = 6; // This bounds the time on a busy table.
const LEAST_SCORE = 2.5, LEAST_LEAD = 2; // A whole outline scores 12, and one corner of the panel 3.
const NOISE = 5; // A colour may be this many levels off.

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const clamp = (value) => Math.max(0, Math.min(1, value));
const brightness = (colour) => (colour[0] + colour[1] + colour[2]) / 3;
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const between = (from, to, share) => from.map((value, at) => value + (to[at] - value) * share);

function spread(from, to, count) {
  const values = [];
  for (let at = 0; at < count; at++) values.push(from + ((to - from) * at) / (count - 1));
  return values;
}

// Codes that belong to no card are here too, since a card must beat them. The outer slots are a number in base 3, with 1 for
// right and 2 for left, and the middle says whether it is odd. Bars that nearly touch blur together, into one block.
const CODES = Array.from({ length: 162 }, (_, at) => {
  const number = at >> 1, isOdd = at % 2;
  const digits = [27, 9, 3, 1].map((weight) => Math.floor(number / weight) % 3);
  digits.splice(2, 0, isOdd ? 1 : 2);
  const blocks = [], empty = [];
  digits.forEach((digit, slot) => {
    const left = FIRST_SLOT + slot * PITCH + (digit === 1 ? SHIFT : 0);
    if (!digit) empty.push(left);
    else if (digit === 2 && digits[slot - 1] === 1) blocks.at(-1).right = left + BAR;
    else blocks.push({ left, right: left + BAR });
  });
  return { card: (number % 2 === isOdd && CARDS.get(number)) || null, blocks, empty };
});

// Takes an ImageData, and returns a card as a script names it, or null when in any doubt.
export function read(frame) {
  if (Math.min(frame.width, frame.height) < 32) return null;
  const image = shrunk(frame), tried = [];
  const isTried = (pixel) => tried.some(({ top, width }) => distance(top, pixel) < width / 3);
  for (const level of INK_LEVELS) {
    for (const blob of blobsLikeBars(image, level)) {
      if (isTried(blob(0, TOP))) continue;
      // The blob gives only a rough direction for the row, and the first bars give a better one.
      const first = blocksInRow(image, blob);
      const blocks = first.length ? blocksInRow(image, poseAlong(first)) : [];
      // A row is decided only once, since each further try would be one more chance of a wrong card.
      if (blocks.length < 2 || blocks.every(({ top }) => isTried(top))) continue;
      tried.push(...blocks);
      const card = decide(image, blocks);
      if (card) return card;
    }
  }
  return null;
}

// Pictures and poses. A pose is a function from a place on the card to its pixel.

function shrunk({ width: fullWidth, height: fullHeight, data }) {
  const step = Math.max(1, Math.round(Math.sqrt(fullWidth * fullHeight) / WORKING_SIZE));
  const width = Math.floor(fullWidth / step), height = Math.floor(fullHeight / step);
  const colours = new Uint8Array(3 * width * height), greys = new Uint8Array(width * height);
  const right = 4 * (step >> 1), down = right * fullWidth; // Each new pixel is the mean of four old ones, which calms the noise.
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to++) {
      for (let part = 0, at = 4 * step * (y * fullWidth + x); part < 3; part++, at++) {
        colours[3 * to + part] = (data[at] + data[at + right] + data[at + down] + data[at + down + right]) >> 2;
      }
      greys[to] = (colours[3 * to] + colours[3 * to + 1] + colours[3 * to + 2]) / 3;
    }
  }
  const counts = new Uint32Array(256);
  for (let at = 0; at < greys.length; at++) counts[greys[at]]++;
  const quantile = (share, below = 0) => counts.findIndex((count) => (below += count) > share * greys.length);
  return { width, height, colours, greys, darkest: quantile(0.003), lightest: quantile(0.99) };
}

// Returns the mean colour along a line between two pixels. It is NaN, which fails every test, if most is out of frame.
function colourAlong({ width, height, colours }, from, to, count = 6) {
  let red = 0, green = 0, blue = 0, seen = 0;
  for (let step = 0.5; step < count; step++) {
    const x = from[0] + ((to[0] - from[0]) * step) / count, y = from[1] + ((to[1] - from[1]) * step) / count;
    if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
    const right = x - Math.floor(x), down = y - Math.floor(y);
    for (let corner = 0; corner < 4; corner++) {
      const at = 3 * ((Math.floor(y) + (corner >> 1)) * width + Math.floor(x) + (corner & 1));
      const weight = (corner & 1 ? right : 1 - right) * (corner >> 1 ? down : 1 - down);
      red += weight * colours[at];
      green += weight * colours[at + 1];
      blue += weight * colours[at + 2];
    }
    seen++;
  }
  return seen < count / 3 ? [NaN, NaN, NaN] : [red / seen, green / seen, blue / seen];
}

// Returns the pose that has a bar's middle at x = 0, from that pixel and the card's two axes.
const flatPose = (middle, across, down) => (x, y) => [
  middle[0] + across[0] * x + down[0] * (y - MIDDLE),
  middle[1] + across[1] * x + down[1] * (y - MIDDLE),
];

function poseAlong(blocks) {
  const middles = blocks.map(({ top, bottom }) => between(top, bottom, 0.5));
  const down = [0, 1].map((axis) => mean(blocks.map(({ top, bottom }) => bottom[axis] - top[axis])) / HEIGHT);
  const row = blocks.length > 1 ? middles[0].map((start, axis) => middles.at(-1)[axis] - start) : [down[1], -down[0]];
  const across = row.map((length) => (length * Math.hypot(...down)) / Math.hypot(...row));
  return flatPose(middles[middles.length >> 1], across, down);
}

// Returns the pose in perspective that takes each place nearest to its pixel, by least squares.
function fittedPose(pairs) {
  const [originX, originY] = pairs[0][1];
  const size = Math.hypot(pairs[1][1][0] - originX, pairs[1][1][1] - originY) / HEIGHT;
  const equations = [[0, 0, 0, 0, 0, 0, 0.015, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0.015, 0]]; // These favour a slight tilt.
  for (const [[x, y], pixel] of pairs) {
    const u = (pixel[0] - originX) / size, v = (pixel[1] - originY) / size;
    equations.push([x, y, 1, 0, 0, 0, -x * u, -y * u, u], [0, 0, 0, x, y, 1, -x * v, -y * v, v]);
  }
  const rows = Array.from({ length: 8 }, () => new Float64Array(9));
  // Gauss-Jordan elimination solves the normal equations.
  const add = (row, other, times) => {
    for (let at = 0; at < 9; at++) row[at] += other[at] * times;
  };
  for (const equation of equations) rows.forEach((row, at) => add(row, equation, equation[at]));
  rows.forEach((pivot, at) => rows.forEach((row) => row !== pivot && add(row, pivot, -row[at] / pivot[at])));
  const [a, b, c, d, e, f, g, h] = rows.map((row, at) => row[8] / row[at]);
  return (x, y) => {
    const scale = size / (g * x + h * y + 1);
    return [originX + (a * x + b * y + c) * scale, originY + (d * x + e * y + f) * scale];
  };
}

// Step 1. Returns a pose for each dark blob that might be a bar or two, from the frame's middle outwards.
function blobsLikeBars({ width, height, greys, darkest, lightest }, level) {
  const limit = darkest + level * (lightest - darkest);
  const unseen = new Uint8Array(greys.length), stack = new Int32Array(greys.length), found = [];
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) unseen[at] = greys[at] < limit ? 1 : 0;
  }
  for (let start = unseen.indexOf(1); start >= 0; start = unseen.indexOf(1, start)) {
    // A flood fill sums the blob's moments.
    let area = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0, waiting = 1;
    stack[0] = start;
    unseen[start] = 0;
    while (waiting) {
      const at = stack[--waiting], row = (at / width) | 0, column = at - row * width;
      area++, (x += column), (y += row), (xx += column * column), (xy += column * row), (yy += row * row);
      if (unseen[at - 1]) unseen[(stack[waiting++] = at - 1)] = 0;
      if (unseen[at + 1]) unseen[(stack[waiting++] = at + 1)] = 0;
      if (unseen[at - width]) unseen[(stack[waiting++] = at - width)] = 0;
      if (unseen[at + width]) unseen[(stack[waiting++] = at + width)] = 0;
    }
    if (area < 80) continue;
    // These are the sides and the lean of the rectangle that has the same moments.
    (x /= area), (y /= area), (xx = xx / area - x * x), (xy = xy / area - x * y), (yy = yy / area - y * y);
    const difference = Math.hypot(yy - xx, 2 * xy), lean = Math.atan2(2 * xy, yy - xx) / 2;
    const long = Math.sqrt(6 * (xx + yy + difference)), short = Math.sqrt(6 * (xx + yy - difference));
    if (Math.abs(lean) > 0.7 || long < 1.25 * short || long > 6.5 * short || area < 0.7 * long * short) continue;
    const down = [(Math.sin(lean) * long) / HEIGHT, (Math.cos(lean) * long) / HEIGHT];
    const away = distance([x, y], [width / 2, height / 2]) / long;
    found.push({ away, pose: flatPose([x, y], [down[1], -down[0]], down) });
  }
  return found.sort((one, other) => one.away - other.away).slice(0, MOST_BLOBS).map(({ pose }) => pose);
}

// Step 2. Returns the blocks from left to right, each with the pixels at the middles of its ends, and its width.
function blocksInRow(image, pose) {
  const xs = spread(-1.1, 1.1, 221);
  const greys = xs.map((x) => brightness(colourAlong(image, pose(x, MIDDLE - 0.03), pose(x, MIDDLE + 0.07), 3)));
  const ownInk = Math.min(...greys.filter((_, at) => Math.abs(xs[at]) < 0.05)), runs = []; // A table may be blacker.
  xs.forEach((x, at) => {
    // The limit follows the ink and the paper nearby, and lies low so that a shadow stays above it.
    let ink = 255, paper = 0;
    for (let near = at - 14; near <= at + 14; near++) {
      if (greys[near] < ink) ink = greys[near];
      if (greys[near] > paper) paper = greys[near];
    }
    if (!(greys[at] < Math.min(0.65 * paper, Math.sqrt(paper * Math.max(ink, ownInk || 0, paper / 10))))) return;
    if (x - runs.at(-1)?.right < 0.015) runs.at(-1).right = x;
    else runs.push({ left: x, right: x });
  });
  const blocks = []; // Two bars that nearly touch are one block, even in a sharp frame.
  for (const run of runs) {
    if (run.right - run.left < 0.035 || run.right - run.left > 0.3 || !endsOf(image, pose, run)) continue;
    const last = blocks.at(-1);
    if (last && run.left - last.right < 0.068 && run.right - last.left < 0.26) last.right = run.right;
    else blocks.push(run);
  }
  return blocks.map((block) => measuredBlock(image, pose, block)).filter(Boolean);
}

// Returns a dark run's top and bottom, if they are about a bar's. Those of a table or a stripe are not.
function endsOf(image, pose, { left, right }) {
  const inset = (right - left) / 5, row = (y) => colourAlong(image, pose(left + inset, y), pose(right - inset, y));
  const top = inkEdge(row, TOP, -1, 0.11), bottom = top && inkEdge(row, BOTTOM, 1, 0.11);
  return Math.abs((bottom - top) / HEIGHT - 1) < 0.3 ? [top, bottom] : null;
}

function measuredBlock(image, pose, { left, right }) {
  const ends = endsOf(image, pose, { left, right });
  if (!ends) return null;
  const [top, bottom] = ends;
  // The sides are measured at two heights, both below the cap that some bars have.
  const sidesAt = (share) => {
    const y = top + (bottom - top) * share, column = (x) => colourAlong(image, pose(x, y - 0.04), pose(x, y + 0.04));
    return [inkEdge(column, left, -1, 0.04), inkEdge(column, right, 1, 0.04)];
  };
  const upper = sidesAt(0.35), lower = sidesAt(0.8);
  if (!(Math.abs(upper[1] - upper[0] - (lower[1] - lower[0])) < 0.03)) return null;
  const sides = (share) => between(upper, lower, (share - 0.35) / (0.8 - 0.35));
  const width = distance(...sides(0.5).map((x) => pose(x, (top + bottom) / 2)));
  return { top: pose(mean(sides(0)), top), bottom: pose(mean(sides(1)), bottom), width };
}

// Returns where ink gives way to paper, within reach of a guess, or NaN.
function inkEdge(colourAt, guess, outwards, reach) {
  const places = spread(guess - outwards * reach, guess + outwards * reach, Math.round(reach / 0.005) + 1);
  const greys = places.map((place) => brightness(colourAt(place)));
  const ink = Math.min(...greys.slice(0, (greys.length >> 1) + 1).filter(Number.isFinite)), inmost = greys.indexOf(ink);
  const passing = (level) => greys.findIndex((grey, at) => at > inmost && grey > level);
  // The table may be lighter than the paper, so the paper is what first follows the ink.
  const rise = passing(ink + 0.3 * (Math.max(...greys.slice(inmost).filter(Number.isFinite)) - ink));
  const paper = Math.max(...greys.slice(rise, rise + 4).filter(Number.isFinite));
  if (!(paper > 1.3 * ink + 6)) return NaN;
  const half = (ink + paper) / 2, at = passing(half); // Blur leaves the edge halfway between the two.
  return places[at - 1] + ((places[at] - places[at - 1]) * (half - greys[at - 1])) / (greys[at] - greys[at - 1]);
}

// Step 3. Returns the card whose outline is clearly the best, or null.
function decide(image, blocks) {
  const guesses = [];
  for (const code of CODES) {
    for (let first = 0; code.blocks.length > 1 && first + code.blocks.length <= blocks.length; first++) {
      const fit = fitOf(code, blocks, first);
      if (!fit) continue;
      const { pose, doubt } = fit, paper = paperAround(image, pose, code);
      // The slots are symmetrical, so a card that is upside down has the bars of some other code, and this outline.
      const turned = (x, y) => pose(2 * CENTRE - x, 2 * MIDDLE - y);
      guesses.push({ score: outlineScore(image, pose, paper) - doubt, code, pose, paper });
      guesses.push({ score: outlineScore(image, turned, paper) - doubt });
    }
  }
  const [best, second] = guesses.sort((one, other) => other.score - one.score);
  if (!best?.code?.card || best.score < LEAST_SCORE || best.score - second.score < LEAST_LEAD) return null;
  return isClean(image, best) ? best.code.card : null;
}

// Lays a code over the row's blocks, from the first on. Any that are left over must be off the card.
// Returns the pose, and the points that a poor fit loses, or null.
function fitOf(code, row, first) {
  const blocks = row.slice(first, first + code.blocks.length);
  const isWide = ({ width, top, bottom }) => width > 0.43 * distance(top, bottom);
  if (code.blocks.some(({ left, right }, at) => right - left > 2 * BAR !== isWide(blocks[at]))) return null;
  const pairs = code.blocks.flatMap(({ left, right }, at) => [
    [[(left + right) / 2, TOP], blocks[at].top],
    [[(left + right) / 2, BOTTOM], blocks[at].bottom],
  ]);
  const pose = fittedPose(pairs);
  const length = (left, right) => distance(pose(left, MIDDLE), pose(right, MIDDLE));
  const error = Math.max(...pairs.map(([place, pixel]) => distance(pose(...place), pixel))) / length(0, 1);
  const others = row.filter((block) => !blocks.includes(block));
  const nearest = Math.min(...others.map(({ top }) => distance(top, pose(CENTRE, TOP)))) / length(0, 1);
  if (nearest < 0.45) return null;
  // Some codes are nearly enlargements of others, and then only the bars' proportions differ.
  const stoutness = mean(code.blocks.map(({ left, right }, at) => blocks[at].width / length(left, right)));
  const aspect = (length(0, 1) * HEIGHT) / distance(pose(CENTRE, TOP), pose(CENTRE, BOTTOM));
  const beyond = (ratio, allowed) => Math.max(0, Math.abs(Math.log(ratio)) - allowed);
  const misshapen = 20 * (beyond(stoutness, 0.12) + beyond(aspect, 0.2));
  const doubt = misshapen + 400 * Math.max(0, error - 0.006) + (nearest < 0.56 ? 1 : 0);
  return doubt < 3 ? { pose, doubt } : null;
}

// Returns the paper's colour, from beside the bars, where it is surest.
function paperAround(image, pose, { blocks }) {
  const xs = blocks.flatMap(({ left, right }) => [left - 0.035, right + 0.035]);
  const colours = xs.map((x) => colourAlong(image, pose(x, 0.15), pose(x, 0.37), 12)).filter(brightness);
  return colours.sort((one, other) => brightness(one) - brightness(other))[colours.length >> 1] ?? [NaN, NaN, NaN];
}

// A shadow dims the paper but keeps its hue, and a finger does not.
function isPaper(colour, paper, tolerance) {
  const red = colour[0] / paper[0], green = colour[1] / paper[1], blue = colour[2] / paper[2];
  const light = (red + green + blue) / 3, tint = Math.max(red, green, blue) - Math.min(red, green, blue);
  return light > 0.4 && tint < tolerance * light + NOISE / brightness(paper);
}

// Returns how much of a card's outline lies around the code. The panel's corners count most, since a table's pattern
// seldom has them. Any colour will do for the panel and the table, as long as some part of it is darker than paper.
function outlineScore(image, pose, paper) {
  const sides = [pose, (x, y) => pose(2 * CENTRE - x, y)].map((side) => {
    const upright = (x, outwards, ...ends) => paperEdge(image, paper, (out, y) => side(x + outwards * out, y), ends);
    const level = (y, outwards) => paperEdge(image, paper, (out, x) => side(x, y + outwards * out), [0.075, 0.315]);
    const below = [PANEL_TOP + 0.025, PANEL_TOP + 0.16];
    // Print may break the panel's top edge, and then a panel that is dark all along counts for nearly as much.
    const greyAt = (x) => brightness(colourAlong(image, side(x, PANEL_TOP + 0.04), side(x, PANEL_TOP + 0.07), 2));
    const isDark = spread(0.085, CENTRE, 15).every((x) => greyAt(x) < 0.5 * brightness(paper));
    const panelTop = level(PANEL_TOP, 1), inside = Math.max(panelTop, isDark ? 0.7 : 0);
    const corner = inside && Math.min(inside, upright(PANEL_SIDE, 1, ...below));
    const beside = upright(0, -1, 0.1, BOTTOM), onwards = upright(0, -1, ...below);
    const isSeen = brightness(colourAlong(image, side(0, below[0]), side(0, below[1]))) >= 0;
    const score = 3 * corner + beside + onwards + (panelTop + level(0, -1)) / 2;
    return { score, isSeen, goesOn: Math.max(corner, onwards) };
  });
  // A card that seems to end below its bars is probably upside down.
  const ended = sides.filter((side) => side.isSeen).length * (1 - Math.max(...sides.map((side) => side.goesOn)));
  return sum(sides.map((side) => side.score)) - ended;
}

// Returns how sure it is, from 0 to 1, that the paper ends along a line. `pixelAt` takes a distance out from the line
// and a place along it.
function paperEdge(image, paper, pixelAt, ends) {
  const outs = spread(-0.06, 0.05, 12), cuts = spread(...ends, 7);
  const drops = outs.map(() => []);
  for (let piece = 1; piece < cuts.length; piece++) {
    const colours = outs.map((out) => colourAlong(image, pixelAt(out, cuts[piece - 1]), pixelAt(out, cuts[piece]), 2));
    for (let at = 2; at < outs.length - 1; at++) {
      const inside = colours[at - 1], outside = colours[at + 1];
      let drop = 0;
      for (let part = 0; part < 3; part++) drop = Math.max(drop, (inside[part] - outside[part]) / paper[part]);
      if (drop >= 0) drops[at].push(isPaper(colours[at - 2], paper, 0.4) ? drop : 0);
    }
  }
  const means = drops.map((pieces) => mean(pieces) || 0), steepest = Math.max(...means), at = means.indexOf(steepest);
  if (!steepest) return 0;
  const strong = clamp((steepest - 0.04) / 0.04);
  const even = clamp((Math.min(...drops[at]) / steepest - 0.15) / 0.25); // Slanting stripes show only here and there.
  const near = clamp((0.045 - Math.abs(outs[at])) / 0.035); // The next code's edge is only SHIFT away.
  return strong * even * near;
}

// Step 4. Hiding a bar can make another card's code, so each empty slot must be seen to be empty.
function isClean(image, { code, pose, paper }) {
  const ys = spread(0.13, BOTTOM - 0.05, 5), mostly = (test) => ys.filter(test).length >= 3;
  const colourAt = (x, y, half = 0.023) => colourAlong(image, pose(x - half, y), pose(x + half, y + 0.02));
  const shareAt = (x, y, half) => brightness(colourAt(x, y, half)) / brightness(paper);
  const lightest = (from, to, y) => Math.max(...spread(from, to, 7).map((x) => shareAt(x, y, 0.01) || 0));
  const isClear = (x, y) => {
    // A shadow comes from one side. What is darker than both ends or both sides is a pale bar, or lies over one.
    const ends = Math.min(shareAt(x, 0.015) || 1, shareAt(x, BOTTOM + 0.025) || 1);
    const sides = Math.min(...[Math.max(0.03, x - 0.15), Math.min(0.975, x + 0.15)].map((to) => lightest(x, to, y)));
    const colour = colourAt(x, y), isSkin = (colour[0] - NOISE / 2) / paper[0] > (1.13 * colour[2]) / paper[2];
    return shareAt(x, y) > 0.75 * Math.max(ends, sides) && isPaper(colour, paper, 0.17) && !isSkin;
  };
  const isBare = (x) => mostly((y) => isClear(x, y)) && !ys.some((y) => shareAt(x, y) < 0.35);
  const isInk = ({ left }) => mostly((y) => shareAt(left + BAR / 2, y) < 0.7);
  const middles = code.empty.flatMap((left) => [left + BAR / 2, left + SHIFT + BAR / 2]);
  return code.blocks.every(isInk) && middles.every(isBare);
}
