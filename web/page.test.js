// The game as a page among others: history, sound, gestures, full screen, errors, and working offline.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CODE, MIDDLE, click, host, open, press, readBuilt, settle, shown, started, stored, trail, withPage } from "./rig.js";

async function travel(page, steps) {
  await page.evaluate((steps) => history.go(steps), steps);
  await settle(page);
  await settle(page);
}

const buildOf = (page) => page.evaluate(() => /build-[\w-]+/.exec(document.querySelector("script").src)[0]);

test("Back closes a dialog and then retraces the screens, and Forward returns", () =>
  withPage({}, async (page) => {
    await open(page);
    await press(page, "o", "1", "Enter", "F1");
    await page.getByRole("dialog").waitFor({ state: "attached" });
    await travel(page, -1);
    assert.equal(await page.getByRole("dialog").count(), 0);
    assert.deepEqual(await trail(page), ["Menu", "Open", "Library"]);
    await travel(page, -2);
    await shown(page, "Millionaire");
    await travel(page, 1);
    await shown(page, "Import");
    await press(page, "Escape");
    await settle(page);
    assert.deepEqual([await trail(page), await page.evaluate(() => history.state.depth)], [["Menu"], 0]);
  }));

test("a shared board outlasts a reload, and a link that was cut off is explained", () =>
  withPage({}, async (page) => {
    await open(page, `#${CODE}~Three+friends`);
    await page.reload();
    await started(page);
    await shown(page, "Three friends");
    await open(page, `#${CODE.slice(0, -7)}`);
    await shown(page, "This link can’t be opened");
  }));

test("a pack's link opens its road, which outlasts a reload", () =>
  withPage({}, async (page) => {
    const [pack] = readFileSync(new URL("../tests/fixtures/pack-v1.txt", import.meta.url), "utf8").split("\n");
    await open(page, `#${pack}`);
    await stored(page, "packs.ron", "dgp1-");
    await page.reload();
    await started(page);
    await shown(page, "Two quick lessons");
  }));

test("sound plays for a move, and then rests", () =>
  withPage({}, async (page) => {
    await page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...all) {
        window.audio = this.context;
        return start.apply(this, all);
      };
    });
    await open(page, `#${CODE}`);
    await page.mouse.click(...MIDDLE);
    await page.waitForFunction(() => window.audio?.state === "running");
    await page.waitForFunction(() => window.audio.state === "suspended");
  }));

test("a trackpad's pinch makes no move, and a slow notch of a Mac's wheel makes one", () =>
  withPage({}, async (page) => {
    await open(page, `#${CODE}`);
    const [[x, y], input] = [MIDDLE, await page.context().newCDPSession(page)];
    await page.mouse.move(x, y);
    for (const deltaY of [-8, -60, -20]) await input.send("Input.dispatchMouseEvent", { type: "mouseWheel", x, y, deltaX: 0, deltaY, modifiers: 2 });
    await settle(page);
    await page.mouse.wheel(0, 4.000244140625);
    await stored(page, "unfinished.ron", "gives: -1");
    assert.equal(await page.evaluate(() => localStorage["dollar-game/unfinished.ron"].match(/gives/g).length), 1);
  }));

test("the full-screen switch follows the browser, and a saved one can't stop an iPhone", async () => {
  await withPage({}, async (page) => {
    await open(page);
    await click(page, "Options");
    await click(page, "Full screen", "checkbox");
    await page.waitForFunction(() => document.fullscreenElement);
    await stored(page, "options.ron", "fullscreen: true");
    await page.evaluate(() => document.exitFullscreen());
    await stored(page, "options.ron", "fullscreen: false");
  });
  await withPage({}, async (page) => {
    await page.addInitScript(() => {
      for (const name of ["requestFullscreen", "webkitRequestFullscreen"]) delete Element.prototype[name];
      localStorage["dollar-game/options.ron"] ??= "(version: 1, data: (fullscreen: true))";
    });
    await open(page);
    await click(page, "Options");
    await shown(page, "Reduced motion");
    assert.equal(await page.getByRole("checkbox", { name: "Full screen" }).count(), 0);
  });
});

test("an uncaught error gets a message, and the game goes on if it can", () =>
  withPage({}, async (page, faults) => {
    await open(page);
    await page.evaluate(() => void Promise.reject(new Error("stray")));
    await page.getByRole("button", { name: "Carry on" }).click();
    await press(page, "m");
    assert.deepEqual(await trail(page), ["Menu", "Millionaire"]);
    await page.evaluate(() => void Promise.reject(new WebAssembly.RuntimeError("unreachable")));
    await page.getByText("The game has stopped").waitFor();
    assert.deepEqual(faults.splice(0), ["stray", "unreachable"]);
  }));

test("a browser without WebGL2 is told so, in its own language, and so is one that can't get the game", async () => {
  await withPage({ locale: "zh-CN" }, async (page) => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(host.origin);
    await page.getByText("需要 WebGL2").waitFor();
  });
  await withPage({}, async (page) => {
    host.read = (path) => (path.endsWith("dictionary.txt") ? null : readBuilt(path));
    await page.goto(host.origin);
    await page.getByText("could not be loaded").waitFor();
  });
});

test("a reload into Millionaire waits for a dictionary that is slow to come", () =>
  withPage({}, async (page) => {
    await open(page);
    await press(page, "m", "ArrowRight", "c", "a", "t", "Enter");
    await stored(page, "millionaire.ron", '"cat"');
    await page.route("**/dictionary.txt", (route) => setTimeout(() => route.continue(), 4000));
    await page.reload();
    await started(page);
    await press(page, "d", "o", "g", "Enter");
    await stored(page, "millionaire.ron", '"dog"');
  }));

test("it can be installed, opens offline, and takes an update only whole", () =>
  withPage({ serviceWorkers: "allow" }, async (page) => {
    await open(page);
    const { errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const old = await buildOf(page);
    const updated = (path) => {
      const body = path.includes(old) ? null : readBuilt(path.replace("build-next", old));
      return ["/", "/worker.js"].includes(path) ? String(body).replaceAll(old, "build-next") : body;
    };

    host.read = (path) => (path.endsWith(".wasm") ? null : updated(path));
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.addEventListener("statechange", changed));
      return installing.state;
    });
    assert.equal(outcome, "redundant");
    await page.context().setOffline(true);
    host.read = () => null;
    await open(page, `#${CODE}`);
    assert.deepEqual([await buildOf(page), await trail(page)], [old, ["Menu", "Game"]]);

    await page.context().setOffline(false);
    host.read = updated;
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await shown(page, "A new version is ready");
    host.read = () => null;
    await open(page);
    assert.equal(await buildOf(page), "build-next");
  }));

test("a Chinese browser gets the game in Chinese, with its font fetched apart", () =>
  withPage({ locale: "zh-CN" }, async (page) => {
    await Promise.all([page.waitForResponse(/NotoSansSC/), open(page)]);
    await shown(page, "百万富翁");
    assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
  }));

test("it starts where textures are small and pixels dense, whatever window size was saved", async () => {
  for (const [width, height] of [[412, 915], [800, 1280]]) {
    await withPage({ viewport: { width, height }, deviceScaleFactor: 3.5, hasTouch: true, isMobile: true }, async (page) => {
      await page.addInitScript(() => {
        const { getParameter } = WebGL2RenderingContext.prototype;
        WebGL2RenderingContext.prototype.getParameter = function (name) {
          return name === this.MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
        };
        localStorage.setItem("dollar-game/window.ron", "(version: 1, data: (width: 1920, height: 1080))");
        localStorage.setItem("dollar-game/options.ron", "(version: 1, data: (plain: true))");
      });
      await page.goto(host.origin);
      await shown(page, "Start playing");
      await page.waitForFunction((height) => document.querySelector("canvas").height > 3 * height, height);
      assert.ok(await page.evaluate(() => document.querySelector("canvas").height <= 4096));
      assert.ok(await page.locator("#cover").isHidden());
    });
  }
});

test("it starts in a frame that allows only scripts", () =>
  withPage({}, async (page) => {
    const framing = Buffer.from('<iframe sandbox="allow-scripts" src="index.html" width="800" height="600"></iframe>');
    host.read = (path) => (path === "/framing.html" ? framing : readBuilt(path));
    await page.goto(`${host.origin}/framing.html`);
    const frame = page.frameLocator("iframe");
    await frame.locator("#cover").waitFor({ state: "hidden" });
    await frame.getByText("Start playing").first().waitFor({ state: "attached" });
    await settle(page);
    assert.ok(await frame.locator("#trouble").isHidden());
  }));

test("history has every screen of the trail, and a reload keeps the chapter", () =>
  withPage({}, async (page) => {
    await open(page, `#${CODE}`);
    await press(page, "e");
    await click(page, "Play");
    await page.waitForFunction(() => history.state.depth === 2 && history.state.trail[1].includes("Sandbox"));
    await travel(page, -1);
    assert.deepEqual(await trail(page), ["Menu", "Sandbox"]);
    await press(page, "Escape");
    await settle(page);
    await press(page, "c", "PageDown", "PageDown");
    await page.reload();
    await started(page);
    await shown(page, "Chapter 3 of");
  }));

test("the browser keeps its shortcuts and the last Tab, and is followed on motion", () =>
  withPage({ reducedMotion: "reduce" }, async (page) => {
    await open(page);
    await stored(page, "options.ron", "reduced_motion: true");
    await page.evaluate(() => addEventListener("keydown", (event) => (window.last = event), { capture: true }));
    const isTheGames = async (key) => {
      await press(page, key);
      return page.evaluate(() => window.last.defaultPrevented);
    };
    for (const key of ["Control+r", "Control+f", "Meta+h"]) assert.equal(await isTheGames(key), false, key);
    let stops = 0;
    while (await isTheGames("Tab")) assert.ok(++stops < 30);
    assert.ok(stops > 5);
  }));

test("where the browser opens no picker for the game, a button of the page does, and Back closes its dialog", () =>
  withPage({}, async (page) => {
    await page.addInitScript(() => delete HTMLInputElement.prototype.showPicker);
    await open(page);
    await press(page, "o", "Control+o");
    await Promise.all([page.waitForEvent("filechooser"), page.locator("#pick-files").click()]);
    await press(page, "Control+o");
    await page.locator("#pick").waitFor();
    await travel(page, -1);
    assert.ok(await page.locator("#pick").isHidden());
  }));

test("an offline copy that was deleted is filled again", () =>
  withPage({ serviceWorkers: "allow" }, async (page) => {
    await open(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await open(page);
    await page.evaluate(async () => {
      while (!(await caches.match("./"))) await new Promise((later) => setTimeout(later, 100));
    });
    host.read = () => null;
    await open(page);
    await shown(page, "Start playing");
  }));
