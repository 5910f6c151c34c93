// What makes the site an app: its files are kept for use without a network, and the screen stays on.

const next = (target, kind) => new Promise((done) => target.addEventListener(kind, done, { once: true }));

// Ends once the files are kept, or cannot be. Meanwhile `showProgress` gets the share that has come.
export async function install(showProgress) {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("offline.js");
  if (serviceWorker.controller) return useNewVersion(registration);
  serviceWorker.onmessage = ({ data }) => showProgress(data);
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) await next(worker, "statechange");
}

// A new version is fetched during one visit and taken into use at the next, so that no game is interrupted.
function useNewVersion(registration) {
  navigator.serviceWorker.oncontrollerchange = () => document.body.classList.contains("loading") && location.reload();
  if (registration.waiting) registration.waiting.postMessage("take over");
  else registration.update().catch(() => null);
}

// A browser lets go of the lock whenever the page is hidden, and some grant it only after a touch.
export function keepAwake() {
  let lock = null;
  const ask = async () => {
    if (!lock || lock.released) lock = await navigator.wakeLock?.request("screen").catch(() => null);
  };
  for (const kind of ["visibilitychange", "click"]) document.addEventListener(kind, ask);
  ask();
  // Without this, a browser that is short of room may delete the game.
  next(document, "click").then(() => navigator.storage?.persist());
}
