// Reads each new receipt or turn aloud, with the browser's own voices.

import { $, say } from "./dom.js";
import { tr } from "./words.js";

const MOST_AT_ONCE = 3; // The voice must not fall behind the game.
const VOICE_TAGS = { no: ["nb", "no", "nn"] };
const button = $("#speak");
const isOn = () => button.getAttribute("aria-pressed") === "true";
let language = "en";
let known = null;
let waiting = 0;

const tags = () => VOICE_TAGS[language] ?? [language];

function voice() {
  const fitting = speechSynthesis.getVoices().filter((one) => tags().includes(one.lang.toLowerCase().split(/[-_]/)[0]));
  const local = fitting.filter((one) => one.localService); // Any other voice sends the words to its maker.
  return local.find((one) => one.default) ?? local[0] ?? fitting[0];
}

function warn() {
  const lack = !window.speechSynthesis ? tr("This browser cannot speak.") : voice() ? "" : tr("This browser has no voice for the unit's language.");
  say($("#speech-trouble"), isOn() ? lack : "");
}

function hush() {
  window.speechSynthesis?.cancel();
  waiting = 0;
}

function speak(lines) {
  if (!window.speechSynthesis || !lines.length) return;
  if (waiting >= MOST_AT_ONCE) hush();
  // A voice would spell out the M of an amount, and might read "1 500" as two numbers.
  const plain = (_, digits) => digits.replace(/\s/g, "");
  const words = lines.map((line) => line.replace(/\bM(\d+(?:\s\d{3}\b)*)/g, plain).replace(/[^.!?]$/, "$&.")).join(" ");
  const utterance = new SpeechSynthesisUtterance(words);
  const chosen = voice();
  utterance.lang = chosen?.lang.replace("_", "-") ?? tags()[0];
  if (chosen) utterance.voice = chosen;
  utterance.onend = () => (waiting = Math.max(0, waiting - 1));
  waiting += 1;
  speechSynthesis.speak(utterance);
}

// Returns what has not been read aloud, oldest first. A turn grows as its choices are made, and a receipt may be undone
// and replaced.
function unheard(book, items, grows) {
  const begins = known.connected && !known.items.length && items.length === 1 && items[0].player === null;
  if (book !== known.book) return begins ? [items[0].lines] : [];
  const newest = known.items[0]?.index ?? -1;
  return items.map(({ index, lines }) => {
    const before = known.items.find((one) => one.index === index)?.lines;
    if (!before) return index > newest ? lines : [];
    const added = lines.filter((line) => !before.includes(line));
    return added.length && !grows ? lines : added;
  }).filter((lines) => lines.length).reverse();
}

export function announce(state, reconnected) {
  const { history, log, unit } = state;
  const [book, items] = [(history ?? log)?.book, history?.receipts ?? log?.turns ?? []];
  language = state.language ?? language;
  const connected = unit?.connected !== false;
  if (known && connected && !reconnected && isOn()) unheard(book, items, !history).slice(-MOST_AT_ONCE).forEach(speak);
  known = { book, items, connected };
  warn();
}

button.onclick = () => {
  button.setAttribute("aria-pressed", !isOn());
  hush();
  // Some browsers speak later only if they first did so during a click.
  if (isOn()) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  warn();
};
window.speechSynthesis?.addEventListener("voiceschanged", warn);
