// Carries messages to and from `tapbank web`, over a connection that mends itself. The site has a carrier of its own.

import { $, say } from "./dom.js";
import { tr } from "./words.js";

const RETRY_MS = 700;
let socket;

export function send(text) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

export const request = (address, file) => fetch(address, file && { method: "POST", body: file });

export function connect(receive) {
  socket = new WebSocket(`ws://${location.host}/socket`);
  let first = true;
  socket.onmessage = (event) => {
    receive(JSON.parse(event.data), first);
    first = false;
  };
  socket.onclose = async () => {
    document.body.classList.add("offline");
    const answer = await fetch("page/icon.svg").catch(() => null);
    const stale = answer?.status === 403;
    say($("#connection"), stale ? tr(await answer.text()) : tr("The connection to tapbank web is lost. Trying again…"));
    setTimeout(() => connect(receive), RETRY_MS);
  };
}
