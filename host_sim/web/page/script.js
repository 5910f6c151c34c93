// Saving what was played as a script, and playing one.

import { $, all, html, say, span } from "./dom.js";
import { download, offerUpload, send } from "./link.js";
import { tr } from "./words.js";

let needsFlash = false;

export function drawScript({ script, start }) {
  needsFlash = start;
  const opened = script && $("#script").hidden;
  $("#script").hidden = !script;
  if (!script) return;
  const ended = script.done === script.count;
  $("#script-name").textContent = script.name;
  $("#script-lines").replaceChildren(...script.lines.map(({ index, number, text }) =>
    html("li", index === script.done ? { "aria-current": "step" } : { class: index < script.done ? "done" : "" },
      span("count", number), text)));
  const verdict = script.failures ? tr("The script ended. Lines that failed: {0}.", script.failures) : tr("The script ended, and every expect held.");
  const progress = script.running ? tr("Playing…") : tr("{0} of {1} commands done. The clock waits for the next.", script.done, script.count);
  say($("#script-state"), script.failure || (ended ? verdict : progress));
  $("#script-state").className = script.failure || (ended && script.failures) ? "failed" : "quiet";
  $("#script-play").dataset.script = script.running ? "pause" : "play";
  $("#script-play").textContent = script.running ? tr("Pause") : tr("Play");
  for (const key of all("[data-script]:not([data-script=close])")) key.disabled = ended;
  if (!opened) return;
  $("[data-script=step]").focus({ preventScroll: true });
  $("#script").scrollIntoView({ block: "nearest" });
}

for (const key of all("[data-script]")) key.onclick = () => send({ script: key.dataset.script });

offerUpload($("#open"), $("#file"), "script");
$("#start a").onclick = (event) => {
  event.preventDefault();
  download("start");
};

$("#save").onclick = async () => {
  // The script is first tried on a spare unit, which takes some seconds after a long game.
  const key = $("#save");
  if (key.ariaBusy) return;
  Object.assign(key, { ariaBusy: "true", textContent: tr("Saving…") });
  const isSaved = await download("script");
  Object.assign(key, { ariaBusy: null, textContent: tr("Save as script") });
  $("#start").hidden = !(isSaved && needsFlash);
};
