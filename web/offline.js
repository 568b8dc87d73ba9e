// Starts the worker that keeps the site for use offline.

import { receive } from "./game.js";

/** A browser allows that only over https, or on localhost. @type {() => Promise<void>} */
export async function workOffline() {
  try {
    const workers = navigator.serviceWorker;
    const isUpdate = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => isUpdate && receive("updated", ""));
    workers.controller?.postMessage("refill");
    await (await workers.register("worker.js", { updateViaCache: "none" })).update();
  } catch {
    // It also fails offline, in a sandboxed frame and in some private windows, where the game runs all the same.
  }
}
