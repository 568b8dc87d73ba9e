// A canvas says nothing to a screen reader, so the game's widgets are mirrored as unseen elements that lie over them.

import { canvas, element, textBox } from "./elements.js";

/**
 * @typedef {object} Mirrored
 * @property {string} id
 * @property {string | null} parent It comes earlier in the list.
 * @property {string} text
 * @property {Record<string, string>} attributes
 * @property {[number, number, number, number]} area Left, top, width and height.
 * @typedef {{ elements: Mirrored[], focus: string | null, ends: [boolean, boolean], typing: boolean, said: [number, string] }} Mirror
 */

/** An announcement then leaves the page, so that it isn't met with again while reading. */
const ANNOUNCEMENT_MILLISECONDS = 8000;

const [root, live] = [document.createElement("div"), document.createElement("div")];
/** Each element, with what it was last made from. @type {Map<string, { element: HTMLElement, from?: Mirrored }>} */
const known = new Map();
/** @type {Mirror} */
let shown = { elements: [], focus: null, ends: [false, false], typing: false, said: [0, ""] };

/** Whether Tab has no control left to go to, that way. @type {(isBackwards: boolean) => boolean} */
export const isLastStop = (isBackwards) => shown.ends[isBackwards ? 0 : 1];

/** Changes only what differs, as a reader says a changed element again. @type {(mirrored: Mirrored) => HTMLElement} */
function update(mirrored) {
  const { element, from } = known.get(mirrored.id) ?? { element: document.createElement("div") };
  known.set(mirrored.id, { element, from: mirrored });
  if (!from) element.dataset.id = mirrored.id;
  for (const name in from?.attributes) if (!(name in mirrored.attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(mirrored.attributes)) {
    if (from?.attributes[name] !== value) element.setAttribute(name, value);
  }
  if (mirrored.text !== (from?.text ?? "")) element.textContent = mirrored.text;

  const [[left, top, width, height], parent] = [mirrored.area, known.get(mirrored.parent ?? "")?.from?.area ?? [0, 0]];
  const place = { left: left - parent[0], top: top - parent[1], width, height };
  for (const [side, pixels] of Object.entries(place)) element.style.setProperty(side, `${pixels}px`);
  return element;
}

/** @type {(elements: Mirrored[]) => void} */
function arrange(elements) {
  const wanted = new Set(elements.map(({ id }) => id));
  for (const [id, { element }] of known) {
    if (wanted.has(id)) continue;
    element.remove();
    known.delete(id);
  }
  /** The last child placed in each parent. @type {Map<HTMLElement, HTMLElement>} */
  const placed = new Map();
  for (const mirrored of elements) {
    const [child, parent] = [update(mirrored), known.get(mirrored.parent ?? "")?.element ?? root];
    const before = placed.get(parent);
    const next = before ? before.nextElementSibling : parent.firstElementChild;
    if (next !== child) parent.insertBefore(child, next);
    placed.set(parent, child);
  }
}

/** The real text box, and the page's own dialogs, keep the focus while they have it. @type {() => void} */
function followFocus() {
  const isPagesTurn = !textBox.hidden || !element("cover").hidden || document.querySelector("dialog[open]");
  if (shown.typing || isPagesTurn || !document.hasFocus()) return;
  known.get(shown.focus ?? "")?.element.focus({ preventScroll: true });
}

/** Each is a new element, so that the same words are said again. @type {(words: string) => void} */
function announce(words) {
  const line = live.appendChild(document.createElement("p"));
  line.textContent = words;
  setTimeout(() => line.remove(), ANNOUNCEMENT_MILLISECONDS);
}

/** @type {(mirror: Mirror) => void} */
function show(mirror) {
  const before = shown;
  shown = mirror;
  // The screen's letters and arrows must reach the game, but a dialog is there to be read with the reader's own keys.
  const role = mirror.elements[0]?.attributes.role === "dialog" ? "document" : "application";
  if (root.getAttribute("role") !== role) root.setAttribute("role", role);
  if (root.ariaLabel !== document.title) root.ariaLabel = document.title;
  arrange(mirror.elements);
  // While the real text box lies over one, that one would be read twice.
  for (const [id, { element }] of known) element.toggleAttribute("inert", mirror.typing && id === mirror.focus);
  if (mirror.focus !== before.focus || document.activeElement === document.body) followFocus();
  if (mirror.said[0] !== before.said[0]) announce(mirror.said[1]);
}

/** It waits for the end of the frame, as moving the focus calls back into the game. @type {(json: string) => void} */
export function showMirror(json) {
  queueMicrotask(() => show(JSON.parse(json)));
}

/** `ask` tells the game of a click on an element, or of the focus arriving there. @type {(ask: (id: string, isClick: boolean) => void) => void} */
export function startMirror(ask) {
  [root.id, live.id, live.ariaLive] = ["mirror", "announcements", "polite"];
  canvas.after(root, live);
  const idOf = (/** @type {Event} */ { target }) => (target instanceof HTMLElement && target.dataset.id) || "";
  root.addEventListener("click", (event) => ask(idOf(event), true));
  root.addEventListener("focusin", (event) => idOf(event) === shown.focus || ask(idOf(event), false));
  canvas.addEventListener("focusin", () => queueMicrotask(followFocus));
  addEventListener("focus", () => root.contains(document.activeElement) || followFocus());
}
