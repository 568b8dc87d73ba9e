// The browser's history has an entry for each screen on the game's trail, and one for a dialog over the last.
// So Back and Forward retrace the game, and a reload comes back to the same place.

import { receive } from "./game.js";

/**
 * @typedef {object} Entry
 * @property {string[]} trail The game's bookmark of each screen, from the menu on.
 * @property {boolean} isCovered Whether a dialog is open.
 * @property {string} code The share code of a board that came from one.
 * @typedef {Entry & { depth: number }} Kept
 */

/** How many frames the game may take to follow the browser. */
const FRAMES_TO_ANSWER = 6;

/** Where the game is. @type {Entry | undefined} */
let wanted;
/** The entry that the browser is on. @type {Kept} */
let current = { trail: [], isCovered: false, code: "", depth: 0 };
let isStale = false;
let isGoingBack = false;
let framesToWait = FRAMES_TO_ANSWER;

/** @type {(entry: string) => void} */
export function showPlace(entry) {
  [wanted, isStale] = [JSON.parse(entry), true];
}

/** @type {(how: "pushState" | "replaceState", entry: Kept) => void} */
function write(how, entry) {
  try {
    history[how](entry, "", location.pathname + location.search + (entry.code && `#${entry.code}`));
    current = entry;
  } catch {
    // Safari allows a hundred changes in ten seconds. The next move catches up.
  }
}

/** Call it at the end of each frame. Returns whether it needs another. @type {() => boolean} */
export function followPlace() {
  framesToWait = Math.max(0, framesToWait - 1);
  if (framesToWait > 0 || !wanted || !isStale || isGoingBack) return framesToWait > 0;
  const { trail, code } = wanted;
  const deepest = trail.length - 1 + Number(wanted.isCovered);
  // An earlier screen may have left the trail, and its entry has to be written again too.
  const changed = current.trail.findIndex((mark, depth) => mark !== trail[depth]);
  const from = Math.min(deepest, changed < 0 ? Infinity : changed);
  if (from < current.depth) {
    isGoingBack = true;
    history.go(from - current.depth);
    // A browser keeps only so many entries, and says nothing of a journey past the first.
    setTimeout(() => (isGoingBack = false), 1000);
    return false;
  }
  const first = current.depth;
  for (let depth = first; depth <= deepest; depth++) {
    const entry = { trail: trail.slice(0, depth + 1), isCovered: depth === trail.length, depth };
    write(depth === first ? "replaceState" : "pushState", { ...entry, code: depth < trail.length - 1 ? "" : code });
  }
  isStale = false;
  return false;
}

/** Opens the code in an address that the player came to by a link, or typed. @type {(depth: number) => void} */
function arriveAfresh(depth) {
  const code = location.hash.slice(1).replace(/%(20|0A|0D)/gi, "");
  write("replaceState", { ...current, code: "", depth });
  if (code) receive("link", code);
}

/** @type {(event: PopStateEvent) => void} */
function onMove({ state }) {
  const [left, wasOurs] = [current, isGoingBack];
  [isGoingBack, isStale] = [false, true];
  if (state?.trail) current = state;
  if (wasOurs && state?.trail) return void followPlace();
  framesToWait = FRAMES_TO_ANSWER;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (!state?.trail) arriveAfresh(left.depth + 1);
  else if (left.isCovered && current.depth === left.depth - 1) receive("uncover", "");
  else receive("trail", JSON.stringify(current.trail));
}

/** So that a screen which stops the game doesn't do so again after the reload. @type {() => void} */
export function forgetPlace() {
  write("replaceState", { ...current, trail: current.trail.slice(0, 1), code: "" });
}

/** @type {() => void} */
export function followAddress() {
  if (history.state?.trail) {
    current = history.state;
    receive("trail", JSON.stringify(current.trail));
  } else {
    arriveAfresh(0);
  }
  addEventListener("popstate", onMove);
}
