// Nothing that a player does in a browser is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { CODE, MIDDLE, PHONE, click, find, open, press, settle, shown, started, stored, trail, withPage } from "./rig.js";

/** Reloads, and has the game itself export the first game after the starters. */
async function recordedAfterReload(page) {
  await open(page);
  await press(page, "`");
  await page.keyboard.type("export 13 game.json");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Enter")]);
  return JSON.parse(readFileSync(await download.path(), "utf8")).plays.map((play) => play.moves);
}

function warnsOnLeaving(page) {
  return page.evaluate(() => !window.dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}

function blockStorage() {
  Object.defineProperty(window, "localStorage", { get: () => null.blocked });
}

function loseGraphics() {
  document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
}

test("a shared board is won by mouse, and the browser is asked to keep its record, which survives a reload", () =>
  withPage({}, async (page) => {
    await page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => (window.wasAsked = true)));
    await open(page, `#${CODE}`);
    await page.mouse.move(...MIDDLE);
    await page.mouse.wheel(0, -120);
    await settle(page);
    await press(page, "z");
    await pause(500);
    await page.mouse.click(...MIDDLE, { button: "right" });
    await page.mouse.click(...MIDDLE);
    await page.mouse.click(...MIDDLE);
    await press(page, "Control+s");
    await stored(page, "games/13.ron", "plays");
    assert.equal(await page.evaluate(() => window.wasAsked), true);
    // The win that was undone counts too.
    assert.deepEqual(await recordedAfterReload(page), [[[1, "take"], [1, "give"], [1, "give"]], [[1, "give"]]]);
  }));

test("a shared board is won by touch on a phone, and its record survives a reload", () =>
  withPage({ ...PHONE, deviceScaleFactor: 2 }, async (page) => {
    await open(page, `#${CODE}`);
    const screen = await page.context().newCDPSession(page);
    const swipe = [["touchStart", [{ x: 187, y: 412 }]], ["touchMove", [{ x: 187, y: 340 }]], ["touchEnd", []]];
    for (const [type, touchPoints] of swipe) await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await settle(page);
    // Save, by a press that wakes the game from sleep.
    await pause(5000);
    const [x, y] = await find(page, "Save");
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await pause(100);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await stored(page, "games/13.ron", "plays");
    assert.deepEqual(await recordedAfterReload(page), [[[1, "give"]]]);
  }));

test("a file is uploaded, and the solver wins it", () =>
  withPage({}, async (page) => {
    await open(page);
    const buffer = readFileSync(new URL("../benches/boards/play/planar-20-slack2.json", import.meta.url));
    await press(page, "o");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Control+o")]);
    await chooser.setFiles({ name: "board.json", mimeType: "application/json", buffer });
    await stored(page, "games/13.ron", "people");
    await press(page, "1", "3", "Enter");
    // A Return that follows straight on the one that opened the game is ignored.
    await pause(2500);
    await press(page, "Enter");
    await stored(page, "games/13.ron", "solver");
  }));

test("two tabs keep each other's words", () =>
  withPage({}, async (first) => {
    const second = await first.context().newPage();
    for (const tab of [first, second]) await open(tab);
    for (const [tab, word] of [[first, "cat"], [second, "dog"]]) {
      await tab.bringToFront();
      await press(tab, "m", "ArrowRight", ...word, "Enter");
      await stored(tab, "millionaire.ron", `"${word}"`);
    }
    await stored(second, "millionaire.ron", '"cat"');
  }));

test("a full store and a blocked one are reported", async () => {
  await withPage({}, async (page) => {
    await open(page, `#${CODE}`);
    assert.equal(await warnsOnLeaving(page), false);
    await page.evaluate(fillStorage);
    await press(page, "Control+s");
    await shown(page, /not saved/i);
    assert.equal(await warnsOnLeaving(page), true);
  });
  await withPage({}, async (page) => {
    await page.addInitScript(blockStorage);
    await open(page);
    await shown(page, /blocked/);
  });
});

test("the last move before the page is left is saved", () =>
  withPage({}, async (page) => {
    await open(page);
    await press(page, "m", "ArrowRight", ..."cat", "Enter");
    await stored(page, "millionaire.ron", '"cat"');
    await press(page, ..."dog");
    await pause(700);
    // With no frame between the key and the leaving.
    const saved = await page.evaluate(() => {
      document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", code: "Enter" }));
      dispatchEvent(new PageTransitionEvent("pagehide"));
      return localStorage.getItem("dollar-game/millionaire.ron");
    });
    assert.match(saved, /"dog"/);
  }));

test("after its graphics are lost, the game comes back where it was, even with no storage", () =>
  withPage({}, async (page) => {
    await page.addInitScript(blockStorage);
    await open(page);
    await press(page, "m", "ArrowRight", ..."dog", "Enter");
    await Promise.all([page.waitForEvent("load"), page.evaluate(loseGraphics)]);
    await started(page);
    await shown(page, "Backup restored");
    await press(page, "Escape", "ArrowRight");
    assert.deepEqual(await trail(page), ["Menu", "Millionaire"]);
    await shown(page, "DOG = 420");
  }));

test("if they are lost while storage is full, the work can be downloaded first", () =>
  withPage({}, async (page) => {
    await open(page);
    await page.evaluate(fillStorage);
    await press(page, "m", "ArrowRight", ..."dog", "Enter");
    await page.evaluate(loseGraphics);
    const [backup] = await Promise.all([page.waitForEvent("download"), page.click("#rescue")]);
    assert.match(readFileSync(await backup.path(), "utf8"), /dog/);
  }));

test("Options downloads a backup, and restores a desktop's", () =>
  withPage({}, async (page) => {
    await open(page);
    await click(page, "Options");
    const [backup] = await Promise.all([page.waitForEvent("download"), click(page, "Back up")]);
    assert.match(readFileSync(await backup.path(), "utf8"), /games\/12\.ron/);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Restore")]);
    await chooser.setFiles(fileURLToPath(new URL("../tests/fixtures/backup-v1.json", import.meta.url)));
    await shown(page, "Backup restored");
    await stored(page, "campaign.ron", "version");
  }));

test("a spreadsheet in a Windows code page is imported, and a new game is dated by the local time", () =>
  withPage({ timezoneId: "Asia/Kathmandu" }, async (page) => {
    await open(page);
    await press(page, "o");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Control+o")]);
    await chooser.setFiles({ name: "friends.csv", mimeType: "text/csv", buffer: Buffer.from("Zoë,Ann\nAnn,Bo\n", "latin1") });
    await stored(page, "games/13.ron", "Zoë");
    await press(page, "`");
    await page.keyboard.type("generate easy\n");
    await stored(page, "games/14.ron", "created");
    const [created] = await page.evaluate(() => localStorage["dollar-game/games/14.ron"].match(/\d{4}-\d\d-\d\d [\d:]+/));
    assert.equal(Math.round((Date.parse(`${created.replace(" ", "T")}Z`) - Date.now()) / (15 * 60_000)), 23);
  }));
