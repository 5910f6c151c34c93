// The unit: its OLED, its buttons, its power switch, and the parts that can break.

import { $, all, say } from "./dom.js";
import { send } from "./link.js";
import { isScoreboardOpen } from "./scoreboard.js";
import { tr } from "./words.js";

const LIT = [214, 240, 255];
const KEYS = { ArrowUp: "up", ArrowDown: "down", ArrowRight: "ok", ArrowLeft: "back", Escape: "back", Backspace: "back" };
const oled = $("#oled").getContext("2d");
let held = null;

export function drawScreen({ screen, bench }) {
  const pages = atob(screen.pixels);
  const picture = oled.createImageData(128, 64);
  const lit = [...LIT, 130 + (125 * screen.contrast) / 255];
  for (let y = 0; y < 64; y++) {
    for (let x = 0; x < 128; x++) {
      if ((pages.charCodeAt((y >> 3) * 128 + x) >> (y & 7)) & 1) picture.data.set(lit, 4 * (y * 128 + x));
    }
  }
  oled.putImageData(picture, 0, 0);
  let dark = "";
  if (!bench.powered) dark = tr("The unit is off.");
  else if (bench.faults.includes("oled absent")) dark = tr("The OLED is unplugged.");
  else if (bench.asleep) dark = tr("Asleep. Press a button.");
  say($("#dark"), dark);
  say($("#screen"), dark || screen.lines.join("\n"));
}

export function drawBench({ bench }) {
  $("#power").setAttribute("aria-checked", bench.powered);
  for (const key of all("[data-button]")) key.classList.toggle("down", bench.pressed.includes(key.dataset.button));
  for (const key of all("[data-fault]:not([data-fault=none])")) {
    key.setAttribute("aria-pressed", bench.faults.includes(key.dataset.fault));
  }
}

function press(button) {
  held = button;
  send({ down: button });
}

function release(button = held) {
  if (held === null || button !== held) return;
  send({ up: held });
  held = null;
}

function buttonFor(event) {
  if (isScoreboardOpen()) return undefined;
  if (event.key in KEYS) return KEYS[event.key];
  if (event.key === "Enter" && event.target === document.body) return "ok";
  return event.key === "Enter" || event.key === " " ? event.target.dataset?.button : undefined;
}

for (const key of all("[data-button]")) {
  const { button } = key.dataset;
  key.onpointerdown = (event) => {
    if (event.button !== 0) return;
    key.setPointerCapture(event.pointerId);
    press(button);
  };
  key.onpointerup = key.onpointercancel = () => release(button);
  key.oncontextmenu = (event) => event.preventDefault();
  // A screen reader clicks with neither a pointer nor a key.
  key.onclick = (event) => event.detail === 0 && !event.pointerType && send({ do: `press ${button}` });
}

addEventListener("keydown", (event) => {
  const button = buttonFor(event);
  if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) press(button);
});
addEventListener("keyup", (event) => {
  const button = buttonFor(event);
  if (!button) return;
  event.preventDefault();
  release(button);
});
for (const kind of ["blur", "hashchange"]) addEventListener(kind, () => release());

$("#power").onclick = () => send({ do: `power ${$("#power").getAttribute("aria-checked") === "true" ? "off" : "on"}` });

for (const key of all("[data-fault]")) {
  key.onclick = () => {
    if (key.getAttribute("aria-pressed") !== "true") return send({ do: `fault ${key.dataset.fault}` });
    // A script can only mend everything at once.
    const others = all("[data-fault][aria-pressed=true]").filter((other) => other !== key);
    for (const fault of ["none", ...others.map((other) => other.dataset.fault)]) send({ do: `fault ${fault}` });
  };
}
