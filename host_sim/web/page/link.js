// What the page sends to the simulator, and the files that go to and from it.

import * as carrier from "./carrier.js";
import { $, html } from "./dom.js";
import { isWatching } from "./scoreboard.js";
import { tr } from "./words.js";

const LARGEST_UPLOAD = 5e6;

export function refuse(reason) {
  $("#refusal").hidden = false;
  $("#refusal p").textContent = reason;
}

export function send(message) {
  if (!isWatching()) carrier.send(JSON.stringify(message));
}

// Returns the response, or null if it was a refusal, which the page then explains.
export async function request(address, file) {
  try {
    const response = await carrier.request(address, file);
    if (response.ok) return response;
    refuse(await response.text());
  } catch {
    refuse(tr("The server does not answer. Is tapbank web still running?"));
  }
  return null;
}

// Returns whether there was a file to save.
export async function download(address) {
  const response = await request(address);
  if (!response) return false;
  const href = URL.createObjectURL(await response.blob());
  html("a", { href, download: response.headers.get("Content-Disposition").split('"')[1] }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  return true;
}

// Makes a button ask for a file with `input`, and send it to that address if the user `agrees`.
export function offerUpload(button, input, address, agrees = () => true) {
  button.onclick = () => input.click();
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    $("#refusal").hidden = true;
    if (file.size > LARGEST_UPLOAD) refuse(tr("{0}: too large: a file may be {1} MB at most", file.name, LARGEST_UPLOAD / 1e6));
    else if (agrees(file)) await request(`${address}?name=${encodeURIComponent(file.name)}`, file);
    input.value = "";
  };
}
