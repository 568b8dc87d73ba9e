// Everything that the game asks of the page.

import { followPlace, showPlace } from "./address.js";
import { followTyping, showBoxes } from "./typing.js";

export { fetched } from "./assets.js";
export { play } from "./audio.js";
export { canSend, copy, send } from "./clipboard.js";
export { composed, decodeAs, download, guessEncoding, pickFiles, withoutEntities } from "./files.js";
export { canFillScreen, fillScreen } from "./fullscreen.js";
export { isTouchScreen } from "./gestures.js";
export { keepUnsaved, started, stopped, warnOnLeaving } from "./lifecycle.js";
export { listItems, readItem, removeItem, writeItem } from "./storage.js";
export { setLanguage } from "./words.js";
export { showBoxes, showPlace };

/** @type {() => string} */
export const pageAddress = () => location.origin + location.pathname + location.search;

/** @type {() => boolean} */
export const wantsLessMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {() => string[]} */
export const languages = () => [...navigator.languages];

/** Returns whether the page needs another frame. @type {() => boolean} */
export const frameEnded = () => [followTyping(), followPlace()].includes(true);
