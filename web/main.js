// Loads the game behind a progress bar, and hands it dropped files and the share code in the address.

import init, { receiveCode, receiveFile } from "./game.js";
import { picker } from "./host.js";

/** One byte past the game's limit, which is enough for it to refuse a file. */
const MOST_BYTES = 16 * 1024 * 1024 + 1;

const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** @type {(message: string) => void} */
function fail(message) {
  bar.hidden = true;
  document.getElementById("status")?.replaceChildren(message);
  document.getElementById("cover")?.removeAttribute("hidden");
}

/** @type {() => Promise<Response>} */
async function fetchWithProgress() {
  const response = await fetch("game_bg.wasm");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** @type {(files: FileList | null | undefined) => Promise<void>} */
async function upload(files) {
  const read = async (/** @type {File} */ file) => new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const loaded = await Promise.all([...(files ?? [])].map(async (file) => ({ file, bytes: await read(file) })));
  for (const { file, bytes } of loaded) receiveFile(file.name, bytes);
}

/** @type {() => void} */
function openFragment() {
  if (location.hash.length <= 1) return;
  receiveCode(location.hash.slice(1).replace(/%(20|0A|0D)/gi, ""));
  // Otherwise a reload, long after, would leave the game in hand for this board.
  history.replaceState(null, "", location.pathname + location.search);
}

/** @type {() => Promise<void>} */
async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return fail("This game needs WebGL2, which this browser lacks or has switched off. Try a recent Firefox, Chrome or Safari.");
  }
  // A browser that emulates a phone reports the wrong size here. Without it, the game works the size out itself.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  await init({ module_or_path: fetchWithProgress() });
  openFragment();
  addEventListener("hashchange", openFragment);
  picker.addEventListener("change", () => upload(picker.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    upload(event.dataTransfer?.files);
  });
  // The canvas swallows every key, and with them the browser's own paste event.
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "v") event.stopPropagation();
  }, { capture: true });
  // bevy_egui listens to its hidden text box only on these devices. On any other, keys must stay with the canvas.
  if (!/Android|iPhone|iPad|iPod|webOS|BlackBerry/.test(navigator.userAgent)) {
    addEventListener("focusin", () => document.getElementById("game")?.focus());
  }
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) fail("The game has stopped. Reload the page: your saves are kept.");
  });
}

start().catch((error) => fail(`The game could not be loaded: ${error instanceof Error ? error.message : error}.`));
