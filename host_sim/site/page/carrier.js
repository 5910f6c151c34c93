// On the site, this takes the place of the page's carrier.js. Messages travel to a worker, and not to a server.

import { $, say } from "./dom.js";
import { install, keepAwake } from "./installing.js";
import { tr, useWords } from "./words.js";

let worker;

export const send = (text) => worker?.postMessage({ text });

export async function request(address, file) {
  const upload = file && new Uint8Array(await file.arrayBuffer());
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ address, upload }, [port2]);
  const { ok, name, body } = await new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
  return new Response(body, { status: ok ? 200 : 400, headers: { "Content-Disposition": `attachment; filename="${name}"` } });
}

// The unit's language is not known until it has started, so the browser's is used meanwhile.
async function useTheBrowsersLanguage() {
  const code = navigator.language.slice(0, 2).replace(/n[bn]/, "no");
  const words = (await (await fetch("words.json")).json())[code];
  if (words) useWords({ words });
}

const tellIfWatched = () => worker.postMessage({ watched: !document.hidden });

export async function connect(receive) {
  $("#loading").hidden = false;
  await Promise.allSettled([useTheBrowsersLanguage(), install((share) => ($("#loading progress").value = share))]);
  $("#loading progress").removeAttribute("value");
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  let first = true;
  worker.onmessage = ({ data }) => {
    $("#loading").hidden = true;
    if (data.elsewhere) return say($("#connection"), tr("Tapbank is open in another tab. Play there, or close it to play here."));
    if (first) {
      tellIfWatched();
      document.onvisibilitychange = tellIfWatched;
      keepAwake();
    }
    receive(JSON.parse(data.news), first);
    first = false;
  };
  worker.onerror = () => {
    worker.terminate();
    $("#loading").hidden = true;
    document.body.classList.add("offline");
    say($("#connection"), tr("Tapbank has stopped, or could not be loaded. Reload the page. What was saved is still there."));
  };
}
