// The camera, which taps the boxed cards by their bar codes. Its pictures stay in this page.

import { read } from "./barcode.js";
import { faces } from "./cards.js";
import { $, html, say } from "./dom.js";
import { refuse, send } from "./link.js";
import { isWatching } from "./scoreboard.js";
import { watchForTaps } from "./sighting.js";
import { tr } from "./words.js";

const ADDRESS = "#camera";
const FRAME_PIXELS = 360 * 270; // The reader works at about this size, so a larger frame would only take longer.
const BETWEEN_FRAMES_MS = 40; // This is longer than a camera's frame, so that no frame agrees with itself.
const [button, video, choice] = [$("#to-camera"), $("#scanner video"), $("#scanner select")];
const sheet = html("canvas").getContext("2d", { willReadFrequently: true });
let stream = null;
let timer;
let requests = 0;
let hasStarted = false;

function frame() {
  const scale = Math.sqrt(FRAME_PIXELS / (video.videoWidth * video.videoHeight));
  const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
  if (sheet.canvas.width !== width || sheet.canvas.height !== height) Object.assign(sheet.canvas, { width, height });
  sheet.drawImage(video, 0, 0, width, height);
  return sheet.getImageData(0, 0, width, height);
}

// A browser reports no frames of a video that is out of view, so a timer takes them.
function look(tapFor) {
  timer = setTimeout(look, BETWEEN_FRAMES_MS, tapFor);
  if (!video.videoWidth || document.hidden) return;
  const seen = read(frame());
  const tapped = tapFor(seen, performance.now());
  if (tapped) send({ do: `tap ${tapped}` });
  if (tapped) say($("#scanned"), tr("Read: {0}", faces.get(tapped)?.dataset.name ?? tapped));
  $("#scanner").classList.toggle("reading", Boolean(seen));
}

function show(isOn) {
  button.setAttribute("aria-pressed", isOn);
  $("#scanner").hidden = !isOn;
}

function turnOff() {
  requests += 1;
  clearTimeout(timer);
  say($("#scanned"), "");
  for (const track of stream?.getTracks() ?? []) track.stop();
  video.srcObject = stream = null;
  show(false);
}

function whyNot(error) {
  if (!navigator.mediaDevices) return tr("A browser lends its camera only to a page whose link starts with https.");
  if (error.name === "NotAllowedError") return tr("The camera is not allowed. Allow it in the browser's settings for this page.");
  return tr("No camera answers. Another app may be using it.");
}

async function listCameras(track) {
  const cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
  choice.replaceChildren(...cameras.map(({ deviceId, label }, at) => html("option", { value: deviceId }, label || at + 1)));
  choice.value = track.getSettings().deviceId;
}

async function turnOn(deviceId) {
  turnOff();
  show(true);
  const request = requests;
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "environment" };
  try {
    const granted = await navigator.mediaDevices.getUserMedia({ video: { ...which, width: 640 } });
    const [track] = granted.getVideoTracks();
    if (request !== requests) return track.stop(); // It was turned off while the browser asked.
    video.srcObject = stream = granted;
    // A camera that faces the player is easier to aim at in a mirror.
    video.classList.toggle("mirrored", track.getSettings().facingMode !== "environment");
    track.onended = () => {
      turnOff();
      refuse(whyNot({}));
    };
    scrollTo(0, 0);
    look(watchForTaps());
    await Promise.all([video.play(), listCameras(track)]);
  } catch (error) {
    if (request !== requests) return;
    turnOff();
    refuse(whyNot(error));
  }
}

function followTheLink() {
  if (location.hash === ADDRESS && !stream && !isWatching()) turnOn();
}

// The camera waits for the unit, or the first card would be tapped on nothing.
export function drawCamera() {
  if (hasStarted) return;
  hasStarted = true;
  followTheLink();
  addEventListener("hashchange", followTheLink);
}

button.onclick = () => ($("#scanner").hidden ? turnOn() : turnOff());
choice.onchange = () => turnOn(choice.value);
