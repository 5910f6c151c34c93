// The connection to the server, which mends itself.

import { $, say } from "./dom.js";
import { isWatching } from "./scoreboard.js";
import { tr } from "./words.js";

const RETRY_MS = 700;
let socket;

export function refuse(reason) {
  $("#refusal").hidden = false;
  $("#refusal p").textContent = reason;
}

export function send(message) {
  if (!isWatching() && socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

// Returns the response, or null if the server refused, which the page then explains.
export async function request(path, options) {
  try {
    const response = await fetch(path, options);
    if (response.ok) return response;
    refuse(await response.text());
  } catch {
    refuse(tr("The server does not answer. Is tapbank web still running?"));
  }
  return null;
}

export function connect(receive) {
  socket = new WebSocket(`ws://${location.host}/socket`);
  let first = true;
  socket.onmessage = (event) => {
    receive(JSON.parse(event.data), first);
    first = false;
    document.body.classList.remove("offline");
    say($("#connection"), "");
  };
  socket.onclose = async () => {
    document.body.classList.add("offline");
    const answer = await fetch("/page/icon.svg").catch(() => null);
    const stale = answer?.status === 403;
    say($("#connection"), stale ? tr(await answer.text()) : tr("The connection to tapbank web is lost. Trying again…"));
    setTimeout(() => connect(receive), RETRY_MS);
  };
}
