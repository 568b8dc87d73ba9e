// Keyboards, on screen and off, and the clipboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CODE, PHONE, click, open, press, settle, shown, stored, tap, trail, withPage } from "./rig.js";

const IPAD = { ...PHONE, viewport: { width: 820, height: 1100 }, userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Safari/605.1.15" };
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const readClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("a phone's keyboard comes up inside the tap, never covers the box, and its letters count at once", () =>
  withPage(PHONE, async (page) => {
    await open(page);
    await tap(page, "Sandbox");
    await tap(page, "Generate");
    await page.evaluate(() => addEventListener("touchend", () => (window.focusedInTap = document.activeElement.id)));
    await tap(page, /people/i, "spinbutton");
    assert.equal(await page.evaluate(() => window.focusedInTap), "typing");
    const coverFrom = (height) =>
      page.evaluate((height) => {
        Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
        visualViewport.dispatchEvent(new Event("resize"));
        return document.activeElement.getBoundingClientRect().bottom;
      }, height);
    assert.ok((await coverFrom(200)) <= 200);
    assert.ok((await coverFrom(844)) > 200);
    // The 1 alone is below the least number of people, and must not be corrected.
    await press(page, "1", "2", "Enter");
    await stored(page, "sandbox.ron", "id: 11,");
    assert.doesNotMatch(await page.evaluate(() => localStorage["dollar-game/sandbox.ron"]), /id: 12,/);
  }));

test("the console's answer and its box are both above a phone's keyboard", async () => {
  for (const [width, height, keyboardTop] of [[360, 560, 290], [640, 340, 150]]) {
    await withPage({ ...PHONE, viewport: { width, height } }, async (page) => {
      await open(page);
      await press(page, "`");
      await page.evaluate((value) => {
        Object.defineProperty(visualViewport, "height", { value });
        visualViewport.dispatchEvent(new Event("resize"));
      }, keyboardTop);
      await page.keyboard.insertText("set volume 0.25");
      await press(page, "Enter");
      const answer = page.getByRole("region", { name: "Console" }).getByText(/^volume.*0\.25/i).last();
      for (const box of [await answer.boundingBox(), await page.locator("#typing").boundingBox()]) {
        assert.ok(box.y >= 0 && box.y + box.height <= keyboardTop, JSON.stringify(box));
      }
    });
  }
});

test("an iPad's keyboard submits the console", () =>
  withPage(IPAD, async (page) => {
    await open(page);
    await press(page, "`");
    await page.keyboard.insertText("set volume 0.25");
    await press(page, "Enter");
    await stored(page, "options.ron", "volume: 0.25");
    assert.equal(await page.inputValue("#typing"), "");
  }));

test("an input method types Chinese, and its Return picks a character without submitting", () =>
  withPage({}, async (page) => {
    await open(page);
    await press(page, "`");
    const input = await page.context().newCDPSession(page);
    await page.keyboard.type("rename 1 ");
    await input.send("Input.imeSetComposition", { text: "fengzheng", selectionStart: 9, selectionEnd: 9 });
    await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await settle(page);
    await input.send("Input.insertText", { text: "风筝" });
    await press(page, "Enter");
    await stored(page, "games/1.ron", '"风筝"');
  }));

test("lines typed faster than the frames come stay apart, and Tab completes", () =>
  withPage({}, async (page) => {
    await open(page);
    await press(page, "`");
    await page.keyboard.type("rename 1 one\nrename 2 two\nrena");
    await page.keyboard.press("Tab");
    await page.keyboard.type("3 three\n");
    for (const [number, name] of ["one", "two", "three"].entries()) await stored(page, `games/${number + 1}.ron`, `"${name}"`);
    await press(page, "`", "m");
    assert.deepEqual(await trail(page), ["Menu", "Millionaire"]);
  }));

test("text is copied from a box, and a code is pasted with Caps Lock on", () =>
  withPage(CLIPBOARD, async (page) => {
    await open(page);
    await press(page, "`");
    await page.keyboard.insertText(CODE);
    await press(page, "Control+a", "Control+c", "Escape");
    assert.equal(await readClipboard(page), CODE);
    const input = await page.context().newCDPSession(page);
    await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "V", code: "KeyV", windowsVirtualKeyCode: 86, modifiers: 2 });
    await page.waitForURL(`**/#${CODE}`);
    await press(page, "Control+c");
    await shown(page, "Link copied");
    assert.equal(await readClipboard(page), page.url());
  }));

test("with no clipboard, the link is shown and nothing claims that it was copied", () =>
  withPage({}, async (page) => {
    await page.addInitScript(() => {
      delete Navigator.prototype.clipboard;
      document.execCommand = () => false;
    });
    await open(page, `#${CODE}`);
    await press(page, "Control+c");
    assert.equal(await page.inputValue("dialog[open] textarea"), page.url());
    await page.click("#by-hand-copy");
    await shown(page, "It was not copied");
    assert.equal(await page.getByText("Link copied").count(), 0);
    await press(page, "Escape");
    assert.deepEqual([await page.isVisible("#by-hand"), await trail(page)], [false, ["Menu", "Game"]]);
  }));

test("a share sheet is offered where there is one", () =>
  withPage({}, async (page) => {
    await page.addInitScript(() => (navigator.share = async (data) => (window.sent = data)));
    await open(page, `#${CODE}`);
    await click(page, "More");
    await click(page, "Share", "menuitem");
    await click(page, "Send a link");
    assert.deepEqual(await page.evaluate(() => window.sent), { url: page.url() });
  }));
