// The page's own catalogue: what it must say before the game has loaded, or after it has stopped.

import { element } from "./elements.js";

const ENGLISH = {
  title: "The Dollar Game",
  loading: "Loading…",
  noWebgl: "This game needs WebGL2, which this browser lacks or has switched off. Try a recent Firefox, Chrome or Safari.",
  notLoaded: "The game could not be loaded. Check your connection, and reload the page.",
  stopped: "The game has stopped. Reload the page: what was saved is kept.",
  trouble: "Something went wrong on this page. If the game no longer responds, reload it: what was saved is kept.",
  graphicsLost: "The browser keeps taking the game's graphics away. Close some tabs, and reload the page.",
  lostUnsaved: "The browser took the game's graphics away, and some of your work is not saved. Back it up before you reload.",
  backUp: "Back up",
  reload: "Reload",
  carryOn: "Carry on",
  notCopied: "The browser didn't let the game copy this. Press Copy, or select it and copy it by hand.",
  stillNotCopied: "It was not copied. Select it, and copy it by hand.",
  notPicking: "The browser needs one more press to show your files.",
  chooseFiles: "Choose files",
  copy: "Copy",
  close: "Close",
};

/** @type {typeof ENGLISH} */
const CHINESE = {
  title: "美元游戏",
  loading: "加载中…",
  noWebgl: "本游戏需要 WebGL2，但当前浏览器不支持或已将其关闭。请改用新版 Firefox、Chrome 或 Safari。",
  notLoaded: "游戏加载失败。请检查网络，然后刷新页面。",
  stopped: "游戏已停止运行。请刷新页面，已保存的内容不会丢失。",
  trouble: "页面出了点问题。如果游戏没有反应，请刷新页面，已保存的内容不会丢失。",
  graphicsLost: "游戏画面多次被浏览器中断。请关掉一些标签页，然后刷新页面。",
  lostUnsaved: "游戏画面被浏览器中断了，还有一些进度没有保存。请先备份，再刷新页面。",
  backUp: "备份",
  reload: "刷新",
  carryOn: "继续玩",
  notCopied: "浏览器阻止了自动复制。请点“复制”，或选中下面的文字手动复制。",
  stillNotCopied: "没能复制。请选中下面的文字手动复制。",
  notPicking: "浏览器需要你再点一次，才能显示文件。",
  chooseFiles: "选择文件",
  copy: "复制",
  close: "关闭",
};

const LAST_LANGUAGE = "dollar-game-language";

/** Until the game says, the language is the one it last used, or else the browser's. */
let language = navigator.language;
try {
  language = localStorage.getItem(LAST_LANGUAGE) ?? language;
} catch {
  // The game reports blocked storage.
}

/** @type {() => boolean} */
export const isChinese = () => /^zh\b/i.test(language);

/** @type {(id: keyof typeof ENGLISH) => string} */
export const say = (id) => (isChinese() ? CHINESE : ENGLISH)[id];

/** @type {() => void} */
export function showPageWords() {
  document.documentElement.lang = isChinese() ? "zh-CN" : "en";
  document.title = say("title");
  for (const part of document.querySelectorAll("[data-say]")) {
    part.textContent = say(/** @type {keyof typeof ENGLISH} */ (part.getAttribute("data-say")));
  }
  element("progress").ariaLabel = say("loading");
}

/** @type {(tag: string) => void} */
export function setLanguage(tag) {
  language = tag;
  showPageWords();
  try {
    localStorage.setItem(LAST_LANGUAGE, tag);
  } catch {
    // The next loading screen is then in the browser's language.
  }
}
