// The game listens to the canvas alone. This lets it hear keys wherever the focus is, and leaves the browser its own.

import { canvas, isForPage, textBox } from "./elements.js";
import { isLastStop } from "./mirror.js";

const BROWSER_KEYS = ["F5", "F6", "F11", "F12"];
/** The letters that the game uses with Ctrl or Command. The rest, such as paste and zoom, are the browser's. */
const COMMANDS = "acdgosxyz";
const MODIFIERS = ["Control", "Shift", "Alt", "Meta"];

let controlIsDown = false;

/** @type {() => boolean} */
export const isControlDown = () => controlIsDown;

/** The Latin letter of a key: whatever Caps Lock says, and by its place under a layout that has none. @type {(event: KeyboardEvent) => string} */
export const letterOf = ({ key, code }) => (/^[a-z]$/i.test(key) ? key : /^Key/.test(code) ? code.slice(3) : key).toLowerCase();

/** @type {(event: KeyboardEvent) => boolean} */
function isBrowsers(event) {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && !MODIFIERS.includes(event.key);
  return BROWSER_KEYS.includes(event.key) || (isCommand && !COMMANDS.includes(letterOf(event))) || event.key === "Insert";
}

/** @type {(type: string, key: KeyboardEventInit) => void} */
export function sendKey(type, { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey }) {
  canvas.dispatchEvent(new KeyboardEvent(type, { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey }));
}

/** The browser takes the focus out of the page, and the game goes round to its other end for when it comes back. @type {(event: KeyboardEvent) => void} */
function tabOut(event) {
  canvas.tabIndex = -1;
  setTimeout(() => (canvas.tabIndex = 0));
  event.stopPropagation();
  sendKey("keydown", event);
}

/** @type {(event: KeyboardEvent) => void} */
function route(event) {
  if (!event.isTrusted) return;
  if (event.key === "Control") controlIsDown = event.type === "keydown";
  // Every release is passed on, so that no key sticks.
  const isPress = event.type === "keydown" && !MODIFIERS.includes(event.key);
  if (isPress && (isForPage(event) || event.target === textBox)) return;
  if (isPress && isBrowsers(event)) return event.stopPropagation();
  if (isPress && event.key === "Tab" && isLastStop(event.shiftKey)) return tabOut(event);
  if (isPress && !event.altKey) event.preventDefault();
  if (event.target !== canvas) sendKey(event.type, event);
}

/** The game counts as focused while the page is, whichever part of it has the focus. @type {(event: Event) => void} */
function shareFocus(event) {
  if (event.target === canvas && event.isTrusted) event.stopImmediatePropagation();
  if (event.target !== window) return;
  controlIsDown = false;
  canvas.dispatchEvent(new FocusEvent(event.type));
}

/** @type {() => void} */
export function forwardKeys() {
  addEventListener("keydown", route, { capture: true });
  addEventListener("keyup", route, { capture: true });
  for (const type of ["focus", "blur"]) addEventListener(type, shareFocus, { capture: true });
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, (event) => event.isTrusted && canvas.dispatchEvent(new FocusEvent("focus")), { capture: true });
  }
}
