// Web NFC, which reads the UIDs of the same stickers as the Pico. Only some browsers on Android have it.

import { $ } from "./dom.js";
import { refuse, send } from "./link.js";
import { tr } from "./words.js";

const button = $("#nfc");
let scanning = null;

function turnOff() {
  scanning?.abort();
  scanning = null;
  button.setAttribute("aria-pressed", false);
}

async function turnOn() {
  const reader = new NDEFReader();
  const unreadable = () => refuse(tr("The phone cannot read that sticker. Hold it still, and try again."));
  reader.onreading = ({ serialNumber }) => (serialNumber ? send({ do: `tap tag ${serialNumber.replaceAll(":", "")}` }) : unreadable());
  reader.onreadingerror = unreadable;
  scanning = new AbortController();
  button.setAttribute("aria-pressed", true);
  try {
    await reader.scan({ signal: scanning.signal });
  } catch (error) {
    if (error.name === "AbortError") return;
    turnOff();
    refuse(tr("NFC is off or not allowed. Turn it on in the phone's settings, and allow it for this page."));
  }
}

button.hidden = !("NDEFReader" in window);
button.onclick = () => (scanning ? turnOff() : turnOn());
