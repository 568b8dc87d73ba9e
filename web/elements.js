// The fixed parts of index.html.

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
/** For one line, and for several. */
export const textBoxes = /** @type {(HTMLInputElement | HTMLTextAreaElement)[]} */ ([element("typing"), element("typing-lines")]);
/** Whichever of them is in use. */
export let textBox = textBoxes[0];

/** @type {(hasLines: boolean) => void} */
export function useTextBox(hasLines) {
  textBox = textBoxes[Number(hasLines)];
  textBoxes[Number(!hasLines)].hidden = true;
}

/** Whether the event is for one of the page's own dialogs, and so none of the game's business. @type {(event: Event) => boolean} */
export const isForPage = ({ target }) => !element("cover").hidden || (target instanceof Element && target.closest("dialog") !== null);
