// Checks the browser, loads the game behind a progress bar, and joins it to the page.

import { followAddress } from "./address.js";
import { fetchAsset, program } from "./assets.js";
import { watchForSound } from "./audio.js";
import { watchPasting } from "./clipboard.js";
import { limitDensity } from "./density.js";
import { fail, watchErrors } from "./errors.js";
import { watchFiles } from "./files.js";
import { watchFullscreen } from "./fullscreen.js";
import init, { receive } from "./game.js";
import { watchGestures } from "./gestures.js";
import { forwardKeys } from "./keys.js";
import { watchLifecycle, whenStarted } from "./lifecycle.js";
import { workOffline } from "./offline.js";
import { watchTyping } from "./typing.js";
import { isChinese, say, showPageWords } from "./words.js";

const FONT = "NotoSansSC-Regular.otf";

/** The game runs without the font, so a failure only means trying again. @type {() => Promise<void>} */
async function fetchFont() {
  try {
    await fetchAsset(FONT);
    whenStarted.then(() => receive("asset", FONT));
  } catch {
    setTimeout(fetchFont, 10_000);
  }
}

/** These arrive while the game sets itself up. It waits for the dictionary, so that comes last. @type {() => Promise<void>} */
async function fetchForFirstFrame() {
  if (isChinese()) await fetchFont();
  await fetchAsset("dictionary.txt");
}

/** @type {(error: unknown) => void} */
const reportNotLoaded = (error) => fail(say("notLoaded"), error);

/** @type {() => Promise<void>} */
async function start() {
  showPageWords();
  watchErrors();
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return fail(say("noWebgl"));
  limitDensity(gl);
  // A browser that emulates a phone reports the wrong size here. Without it, the game works the size out itself.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  watchLifecycle();
  if (!isChinese()) whenStarted.then(fetchFont);
  const compiled = await program;
  fetchForFirstFrame().catch(reportNotLoaded);
  await init({ module_or_path: compiled });
  for (const watch of [forwardKeys, watchFiles, watchForSound, watchFullscreen, watchGestures, watchPasting, watchTyping]) watch();
  followAddress();
  whenStarted.then(workOffline);
}

start().catch(reportNotLoaded);
