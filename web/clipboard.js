// Copying, the share sheet, and pasting. Nothing counts as copied until the browser says so.

import { element, isForPage, textBox } from "./elements.js";
import { receive } from "./game.js";
import { say } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (element("by-hand"));
const area = /** @type {HTMLTextAreaElement} */ (element("by-hand-text"));

/** Rejects where there is no clipboard, as on plain http. @type {(text: string) => Promise<void>} */
const write = async (text) => navigator.clipboard.writeText(text);

/** Its button acts inside a click, which Safari wants, and has an older way to fall back on. @type {(text: string, done: string) => void} */
function offerByHand(text, done) {
  area.value = text;
  element("by-hand-why").textContent = say("notCopied");
  element("by-hand-copy").onclick = async () => {
    area.select();
    const isCopied = document.execCommand("copy") || (await write(text).then(() => true, () => false));
    if (!isCopied) return element("by-hand-why").replaceChildren(say("stillNotCopied"));
    dialog.close();
    receive("tell", done);
  };
  if (!dialog.open) dialog.showModal();
  area.select();
}

/** `done` is what to tell the player once it is copied. @type {(text: string, done: string) => void} */
export function copy(text, done) {
  write(text).then(() => receive("tell", done), () => offerByHand(text, done));
}

/** @type {() => boolean} */
export const canSend = () => typeof navigator.share === "function";

/** Opens the share sheet, and copies instead if that fails. @type {(text: string, done: string) => void} */
export function send(text, done) {
  const share = async () => navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
  // The first is the player closing the sheet; the second, a double tap while it opens.
  share().catch((error) => ["AbortError", "InvalidStateError"].includes(error?.name) || copy(text, done));
}

/** @type {() => void} */
export function watchPasting() {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    // The input would run a script's lines together.
    const isScript = event.target === textBox && textBox.className === "Console" && /[\n\r]/.test(text.trim());
    if (isScript) event.preventDefault();
    if (isScript || (event.target !== textBox && !isForPage(event))) receive("paste", text);
  });
}
