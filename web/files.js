// Downloads, and files that are picked or dropped.

import { element } from "./elements.js";
import { receive, receiveFile } from "./game.js";

/** One byte past the game's limit, which is enough for it to refuse a file. */
const MOST_BYTES = 16 * 1024 * 1024 + 1;

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Nothing, if the bytes don't fit the encoding. @type {(label: string, bytes: Uint8Array) => string | undefined} */
export function decodeAs(label, bytes) {
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** What a spreadsheet saves in, by the script of its user's language. @type {Record<string, string>} */
const USUAL_ENCODINGS = { Hans: "GBK", Hant: "Big5", Jpan: "Shift_JIS", Kore: "EUC-KR", Cyrl: "windows-1251" };

/** A page gets no detector, so it goes by language, as browsers long did. @type {(bytes: Uint8Array) => string} */
export function guessEncoding(bytes) {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return "UTF-8";
  const usual = [...navigator.languages, document.documentElement.lang].map((language) => {
    try {
      return USUAL_ENCODINGS[new Intl.Locale(language).maximize().script ?? ""];
    } catch {
      return undefined;
    }
  });
  return usual.find((label) => label && decodeAs(label, bytes) !== undefined) ?? "windows-1252";
}

/** @type {(text: string) => string} */
export const composed = (text) => text.normalize("NFC");

/** Only the entities are parsed, never the text around them. @type {(text: string) => string} */
export const withoutEntities = (text) =>
  text.replace(/&#?\w+;/g, (entity) => Object.assign(document.createElement("textarea"), { innerHTML: entity }).value);

/** Safari may not count the game's next frame as part of the tap. Then a real button opens it. @type {() => void} */
export function pickFiles() {
  picker.value = "";
  try {
    picker.showPicker();
  } catch {
    /** @type {HTMLDialogElement} */ (element("pick")).showModal();
  }
}

/** @type {(files: FileList | null | undefined) => Promise<void>} */
async function upload(files) {
  // A dropped folder looks like a file until it is read.
  const read = (/** @type {File} */ file) => file.slice(0, MOST_BYTES).arrayBuffer().catch(() => null);
  const loaded = await Promise.all([...(files ?? [])].map(async (file) => ({ file, bytes: await read(file) })));
  for (const { file, bytes } of loaded) {
    if (bytes) receiveFile(file.name, new Uint8Array(bytes));
    else receive("unreadable", file.name);
  }
}

/** @type {() => void} */
export function watchFiles() {
  picker.addEventListener("change", () => upload(picker.files));
  element("pick-files").addEventListener("click", () => picker.click());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    upload(event.dataTransfer?.files);
  });
}
