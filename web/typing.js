// A real <input> lies over whichever of the game's text boxes has the focus, so that on-screen keyboards, input
// methods, selection and the clipboard all work as they do on any page.

import { canvas, element, textBox, textBoxes, useTextBox } from "./elements.js";
import { receive } from "./game.js";
import { isTouchScreen } from "./gestures.js";
import { letterOf, sendKey } from "./keys.js";

/**
 * @typedef {object} Box
 * @property {number} id
 * @property {[number, number, number, number]} place Left, top, width and height.
 * @property {{ name: "Text" | "Number" | "Console" | "Lines", rest?: string, faulty?: number | null }} kind
 * @property {string} hint
 * @property {string | null} text Given only for the box with the focus.
 * @typedef {{ boxes: Box[], fill: string, ink: string, scale: number }} Boxes
 */

/** The game acts on these. The input has the rest. */
const GAME_KEYS = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown", "F1"];
/** Among several lines, Return and the arrows are the box's own. */
const KEYS_FOR_LINES = ["Enter", "ArrowUp", "ArrowDown"];
/** How many frames the game may take to answer a key, or a tap. */
const FRAMES_TO_ANSWER = 4;
const GAP_ABOVE_KEYBOARD = 12;

/** @type {Boxes} */
let shown = { boxes: [], fill: "", ink: "", scale: 1 };
/** The box that the input lies over. @type {Box | undefined} */
let covered;
/** Texts and keys go to the game in order, each after it has answered the last. @type {(string | KeyboardEventInit)[]} */
let waiting = [];
/** The text as the game last knew it. */
let known = "";
let framesToWait = 0;
let isTapPending = false;
let wasKey = false;

/** @type {(boxes: string) => void} */
export function showBoxes(boxes) {
  shown = JSON.parse(boxes);
}

/** Lifts the page by as much of the input as an on-screen keyboard would hide. @type {() => void} */
function keepInView() {
  const [, top, , height] = covered?.place ?? [0, 0, 0, 0];
  const hiddenFrom = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
  const isKeyboardUp = covered && hiddenFrom < innerHeight - 1;
  const lift = isKeyboardUp ? Math.max(0, top + height + GAP_ABOVE_KEYBOARD - hiddenFrom) : 0;
  document.body.style.top = `${-lift}px`;
}

/** The rest of the console's line, unless the game has yet to see what is typed. @type {() => string} */
const suggestion = () => (covered?.text === textBox.value ? (covered.kind.rest ?? "") : "");

/** @type {() => void} */
function showSuggestion() {
  const [ghost, rest] = [element("suggestion"), suggestion()];
  Object.assign(ghost, { hidden: rest === "" || textBox.scrollLeft > 0, textContent: textBox.value });
  ghost.dataset.rest = rest;
}

/** @type {(box: Box) => void} */
function cover(box) {
  covered = box;
  useTextBox(box.kind.name === "Lines");
  textBox.style.setProperty("--faulty", `${box.kind.faulty ?? -1}`);
  const [left, top, width, height] = box.place.map((pixels) => `${pixels}px`);
  // An iPhone zooms in on any input whose letters are smaller than 16 pixels.
  const fontSize = `${Math.max(16, 15 * shown.scale)}px`;
  Object.assign(textBox.style, { left, top, width, height, fontSize, backgroundColor: shown.fill, color: shown.ink });
  Object.assign(textBox, { hidden: false, className: box.kind.name, placeholder: box.hint, ariaLabel: box.hint });
  Object.assign(element("suggestion").style, { left, top, width, height, fontSize, lineHeight: height, color: shown.ink });
  keepInView();
}

/** @type {() => void} */
function uncover() {
  const hadFocus = document.activeElement === textBox;
  [covered, textBox.hidden] = [undefined, true];
  if (hadFocus) canvas.focus({ preventScroll: true });
  keepInView();
}

/** The game changed the text, as by completing it. What has been typed since goes on the end. @type {(text: string) => void} */
function takeText(text) {
  const rebased = (/** @type {string} */ typed) => (typed.startsWith(known) ? text + typed.slice(known.length) : typed);
  waiting = waiting.map((item) => (typeof item === "string" ? rebased(item) : item));
  textBox.value = waiting.some((item) => typeof item === "string") ? rebased(textBox.value) : text;
  known = text;
}

/** @type {() => void} */
function followFocus() {
  const focused = shown.boxes.find((box) => box.text !== null);
  if (!focused) return covered && uncover();
  const isNew = isTapPending || focused.id !== covered?.id;
  cover(focused);
  if (isNew) textBox.value = known = focused.text ?? "";
  // A number's box reports its value, which half a number such as "-" doesn't match. Only an arrow key overrules that.
  else if (focused.text !== known && (focused.kind.name !== "Number" || wasKey)) takeText(focused.text ?? "");
  // On a touch screen, the player may put the keyboard away and leave the box open.
  const isPagesTurn = document.querySelector("dialog[open]") || !element("cover").hidden;
  if ((isNew || !isTouchScreen()) && !isPagesTurn) textBox.focus({ preventScroll: true });
  if (isNew && focused.kind.name === "Number") textBox.select();
}

/** @type {() => void} */
function sendNext() {
  while (typeof waiting[0] === "string" && typeof waiting[1] === "string") waiting.shift();
  const item = waiting.shift();
  wasKey = typeof item === "object";
  if (typeof item === "string") {
    [known, framesToWait] = [item, 2];
    receive("typed", item);
  } else if (item) {
    framesToWait = FRAMES_TO_ANSWER;
    for (const type of ["keydown", "keyup"]) sendKey(type, item);
  }
}

/** @type {(item: string | KeyboardEventInit) => void} */
function send(item) {
  waiting.push(item);
  if (framesToWait === 0) sendNext();
}

/** Call it at the end of each frame. Returns whether it needs another. @type {() => boolean} */
export function followTyping() {
  framesToWait = Math.max(0, framesToWait - 1);
  if (framesToWait > 0) return true;
  followFocus();
  showSuggestion();
  isTapPending = false;
  const hasMore = waiting.length > 0;
  sendNext();
  return hasMore;
}

/** @type {(event: KeyboardEvent) => void} */
function onKey(event) {
  // Safari reports the Return that ends a composition after it, with this code.
  if (event.isComposing || event.keyCode === 229) return;
  if (covered?.kind.name === "Lines" && KEYS_FOR_LINES.includes(event.key)) return;
  if (event.key === "ArrowRight" && suggestion() && textBox.selectionStart === textBox.value.length) {
    textBox.value += suggestion();
    return send(textBox.value);
  }
  const isSave = (event.ctrlKey || event.metaKey) && letterOf(event) === "s";
  const isBacktick = event.key === "`" || (event.code === "Backquote" && event.key === "Dead");
  if (!(GAME_KEYS.includes(event.key) || isSave || (isBacktick && covered?.kind.name === "Console"))) return;
  event.preventDefault();
  if (isSave) sendKey("keydown", event);
  else send(event);
}

/** An iPhone raises its keyboard only from inside the touch, before the game has seen it. @type {(event: TouchEvent) => void} */
function onTap({ changedTouches: [touch] }) {
  const origin = canvas.getBoundingClientRect();
  const [x, y] = [touch.clientX - origin.left, touch.clientY - origin.top];
  const box = shown.boxes.find(({ place: [left, top, width, height] }) => x >= left && x <= left + width && y >= top && y <= top + height);
  if (!box) return;
  cover(box);
  [textBox.value, isTapPending, framesToWait] = ["", true, FRAMES_TO_ANSWER];
  textBox.focus({ preventScroll: true });
}

/** @type {() => void} */
export function watchTyping() {
  for (const box of textBoxes) {
    box.addEventListener("input", () => send(box.value));
    /** @type {HTMLElement} */ (box).addEventListener("keydown", onKey);
  }
  canvas.addEventListener("touchend", onTap);
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, keepInView);
}
