// Plays the pitches that the firmware put on the piezo's pin, with their own timing.

import { $ } from "./dom.js";

const VOLUME = 0.035;
const LEAD_S = 0.05;
const LONGEST_NOTE_S = 0.6; // a paused script must not leave a note sounding
let audio, oscillator, gain;
let offset = -Infinity; // This converts the unit's clock to the audio clock.

const button = $("#sound");
const isOn = () => button.getAttribute("aria-pressed") === "true";

// Browsers allow sound only after a click or a key.
function wake() {
  if (!audio) {
    audio = new AudioContext();
    oscillator = new OscillatorNode(audio, { type: "square" });
    gain = new GainNode(audio, { gain: 0 });
    oscillator.connect(gain).connect(audio.destination);
    oscillator.start();
  }
  if (audio.state !== "running") audio.resume();
}

export function play(tones) {
  if (audio?.state !== "running" || !isOn()) return;
  for (const [ms, pitch] of tones) {
    const ahead = ms / 1000 + offset - audio.currentTime;
    if (ahead < 0 || ahead > 5 * LEAD_S) offset = audio.currentTime + LEAD_S - ms / 1000;
    const at = ms / 1000 + offset;
    oscillator.frequency.cancelScheduledValues(at);
    gain.gain.cancelScheduledValues(at);
    gain.gain.setValueAtTime(pitch ? VOLUME : 0, at);
    if (pitch) {
      oscillator.frequency.setValueAtTime(pitch, at);
      gain.gain.setValueAtTime(0, at + LONGEST_NOTE_S);
    }
  }
}

for (const kind of ["pointerdown", "pointerup", "keydown"]) addEventListener(kind, wake, { capture: true });
button.setAttribute("aria-pressed", sessionStorage.getItem("sound") ?? "true");
button.onclick = () => {
  button.setAttribute("aria-pressed", !isOn());
  sessionStorage.setItem("sound", isOn());
};
