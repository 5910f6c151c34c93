// The cards on the table: their faces, and tapping, dragging and lifting them.

import { $, figure, html, icon, painted, span } from "./dom.js";
import { send } from "./link.js";
import { computerMark } from "./players.js";
import { tr } from "./words.js";

const DRAG_PX = 8;
const STICKER = { colour: "#fcfaf4", ink: "#1b1f27" };
const reader = $("#reader");
export const faces = new Map();
// This tab has left these cards on the reader. A card that is only being tapped is not among them.
const left = new Set();
let lying = [];
let drawn = null;
let justDragged = false;
let lastClick = {};

// A card stays the same element when its words change.
export function card(id, kind, paint) {
  const element = faces.get(id) ?? painted(html("button", { class: `card ${kind}`, "data-card": id }), paint);
  faces.set(id, element);
  return element;
}

export function face(element, name, label, ...children) {
  element.dataset.name = name;
  element.setAttribute("aria-label", label);
  element.replaceChildren(...children.filter(Boolean).flatMap((child) => [child, " "])); // The spaces part the words when spoken.
  return element;
}

export function layOut({ box }) {
  $("#bank-cards").replaceChildren(...box.tokens.map((token) => card(token.card, "bank", token)));
  const spare = (uid, at) =>
    face(card(`tag ${uid}`, "sticker", STICKER), tr("Spare {0}", at + 1), tr("Spare sticker {0}", at + 1), String(at + 1));
  $("#stickers").replaceChildren(...box.spares.map(spare));
  drawn = null;
}

export function drawSeats({ box, game, scene }) {
  box.tokens.forEach((token, at) => {
    const seat = (game?.players ?? scene.lobby).find((player) => player.token === at);
    const label = [tr("{0} bank card", token.name), seat && computerMark(seat)].filter(Boolean).join(", ");
    const element = face(faces.get(token.card), token.name, label, span("disc", icon(token)),
      span(token.named ? "named" : "", token.name), seat?.computer > 0 && figure("machine", tr("Computer")));
    element.classList.toggle("out", game?.players.length > 0 && !seat && !scene.joining && !scene.learning);
  });
}

export function drawReader({ bench }) {
  const names = JSON.stringify(bench.lying.map((id) => [id, faces.get(id)?.dataset.name]));
  if (names === drawn) return;
  drawn = names;
  for (const id of lying) if (!bench.lying.includes(id)) left.delete(id);
  lying = bench.lying;
  for (const [id, element] of faces) element.classList.toggle("away", lying.includes(id));
  $("#lying").replaceChildren(...lying.map((id) => {
    const source = faces.get(id);
    const name = source?.dataset.name ?? id;
    const chip = html("button", { "aria-label": tr("Lift {0} off the reader", name), title: tr("Click to lift it") }, name);
    chip.style.cssText = source?.style.cssText ?? "";
    chip.onclick = () => {
      send({ do: `lift ${id}` });
      source?.focus({ preventScroll: true });
    };
    return chip;
  }));
}

function leave(id) {
  left.add(id);
  send({ do: `place ${id}` });
}

function use(id, toLeave) {
  if (left.delete(id)) send({ do: `lift ${id}` });
  else if (toLeave || $("#leave").checked) leave(id);
  else send({ do: `tap ${id}` });
}

function drag(source, start) {
  const bounds = source.getBoundingClientRect();
  const listening = new AbortController();
  let ghost = null;
  const isOver = (event) => Boolean(document.elementFromPoint(event.clientX, event.clientY)?.closest("#unit"));
  const move = (event) => {
    const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (!ghost && Math.hypot(across, down) < DRAG_PX) return;
    if (!ghost) {
      ghost = document.body.appendChild(source.cloneNode(true));
      ghost.classList.add("ghost");
      ghost.inert = true;
      Object.assign(ghost.style, { width: `${bounds.width}px`, height: `${bounds.height}px` });
    }
    Object.assign(ghost.style, { left: `${bounds.left + across}px`, top: `${bounds.top + down}px` });
    reader.classList.toggle("target", isOver(event));
  };
  const end = (event) => {
    listening.abort();
    reader.classList.remove("target");
    if (!ghost) return;
    ghost.remove();
    if (event.type !== "pointerup" || !isOver(event)) return;
    leave(source.dataset.card);
    justDragged = true;
    setTimeout(() => (justDragged = false));
  };
  const { signal } = listening;
  addEventListener("pointermove", move, { signal });
  for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, end, { signal });
}

const table = $("main");
table.onpointerdown = (event) => {
  const source = event.target.closest(".card");
  if (source && event.button === 0) drag(source, event);
};
table.onclick = (event) => {
  const id = event.target.closest(".card")?.dataset.card;
  // The second half of a double click would follow an Event twice, or tap a card that has just moved under the pointer.
  const hasStayed = id === lastClick.id || Math.hypot(event.clientX - lastClick.x, event.clientY - lastClick.y) < DRAG_PX;
  if (id && !justDragged && !(event.detail > 1 && hasStayed)) use(id, event.shiftKey);
  lastClick = { id, x: event.clientX, y: event.clientY };
};
table.onkeydown = (event) => {
  const id = event.target.dataset.card;
  if (!id || event.key !== "Enter") return;
  event.preventDefault();
  if (!event.repeat) use(id, event.shiftKey);
};
