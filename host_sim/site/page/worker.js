// The site's stand-in for `tapbank web`: the simulator in Pyodide, and the two files that keep its flash.

import { loadPyodide } from "../pyodide/pyodide.mjs";

// Each folder of a host has its own game, since it may have its own edition.
const HOME = `tapbank${encodeURIComponent(new URL("..", location).pathname)}`;
const PATIENCE_MS = 1500;
const RETRY_MS = 200;

const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

function asSlot(file) {
  return {
    read() {
      const data = new Uint8Array(file.getSize());
      file.read(data, { at: 0 });
      return data;
    },
    write(pythonBytes) {
      const data = pythonBytes.toJs();
      try {
        if (file.write(data, { at: 0 }) !== data.length) return false;
        file.truncate(data.length);
        file.flush();
        return true;
      } catch {
        return false;
      }
    },
  };
}

// The browser lends a file to one tab at a time, so a second tab waits here until the first is closed.
async function borrow(folder, name) {
  const file = await folder.getFileHandle(name, { create: true });
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return await file.createSyncAccessHandle();
    } catch (error) {
      if (!["NoModificationAllowedError", "InvalidStateError"].includes(error.name)) throw error;
    }
    if (waited >= PATIENCE_MS) postMessage({ elsewhere: true });
    await sleep(RETRY_MS);
  }
}

async function openSlots() {
  try {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(HOME, { create: true });
    return [asSlot(await borrow(folder, "flash.a")), asSlot(await borrow(folder, "flash.b"))];
  } catch {
    return []; // The unit then says NOT SAVED.
  }
}

async function loadSimulator() {
  const archive = fetch("../tapbank.zip").then((response) => response.arrayBuffer());
  const python = await loadPyodide({ lockFileContents: await (await fetch("../pyodide/pyodide-lock.json")).text() });
  python.unpackArchive(await archive, "zip");
  return python.pyimport("tapbank.host_sim.site.boot");
}

async function start() {
  const [boot, slots] = await Promise.all([loadSimulator(), openSlots()]);
  const desk = boot.open_desk(slots, (news) => postMessage({ news }));
  let timer;
  const turn = () => {
    clearTimeout(timer);
    const seconds = desk.turn();
    if (seconds !== undefined) timer = setTimeout(turn, 1000 * seconds);
  };
  onmessage = ({ data, ports: [port] }) => {
    if ("watched" in data) desk.watched = data.watched;
    else if ("text" in data) desk.receive(data.text);
    else desk.request(data.address, data.upload && boot.as_bytes(data.upload), (ok, name, body) => port.postMessage({ ok, name, body: body.toJs() }));
    turn();
  };
  turn();
}

start().catch(reportError);
