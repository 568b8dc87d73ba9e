// Serves the built game, web/dist, and opens it in a real Chromium, for the tests beside this file.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

const DIST = new URL("dist/", import.meta.url);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** Three people in a row, with (−1, 2, −1): the one in the middle of the field wins by giving. */
export const CODE = "dg1-003020000k402001s00g0002081d42wkyc";
/** Where that person is in the usual window. */
export const MIDDLE = [489, 315];

/** The site as its host has it. A test may set `read` to change that, and `withPage` puts it back. */
export const host = { origin: "", read: readBuilt };

let browser, server;

export function readBuilt(path) {
  const file = new URL(path === "/" ? "index.html" : `.${path}`, DIST);
  return existsSync(file) ? readFileSync(file) : null;
}

before(async () => {
  server = createServer((request, response) => {
    const body = host.read(request.url);
    if (body?.[0] === 0x1f && body[1] === 0x8b) response.setHeader("Content-Encoding", "gzip");
    // A sandboxed frame is of no origin.
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(request.url) || ".html"] ?? "text/plain" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"];
  args.push("--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run");
  // As for a real visitor, there is no sound before a gesture.
  args.push("--autoplay-policy=document-user-activation-required");
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args });
});

after(async () => {
  await browser?.close();
  server.closeAllConnections();
  server.close();
});

/** Runs `play` on a page of its own, which may neither throw nor ask another origin for anything. */
export async function withPage(options, play) {
  const usual = { viewport: { width: 1000, height: 700 }, locale: "en-GB", serviceWorkers: "block" };
  const context = await browser.newContext({ ...usual, ...options });
  context.setDefaultTimeout(60_000);
  const [page, faults] = [await context.newPage(), []];
  const isOurs = (url) => /^(blob|data):/.test(url) || url.startsWith(host.origin);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => isOurs(request.url()) || faults.push(request.url()));
  try {
    await play(page, faults);
  } finally {
    host.read = readBuilt;
    await context.close();
  }
  assert.deepEqual(faults, []);
}

/** Lets the game draw enough frames to act on the last input. */
export async function settle(page) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
  });
}

export async function started(page) {
  await page.waitForSelector("#cover", { state: "hidden" });
  await settle(page);
}

export async function open(page, fragment = "") {
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(`${host.origin}/${fragment}`);
  await started(page);
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settle(page);
  }
}

/** The middle of the game's widget with that role and name, by its mirror in the page. */
export async function find(page, name, role = "button") {
  const { x, y, width, height } = await page.getByRole(role, { name }).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function click(page, name, role) {
  await page.mouse.click(...(await find(page, name, role)));
  await settle(page);
}

export async function tap(page, name, role) {
  await page.touchscreen.tap(...(await find(page, name, role)));
  await settle(page);
}

/** Waits for the game, or the page, to show those words. */
export async function shown(page, words) {
  await page.getByText(words).or(page.getByLabel(words)).first().waitFor({ state: "attached" });
}

export async function stored(page, key, words) {
  await page.waitForFunction(([key, words]) => localStorage.getItem(`dollar-game/${key}`)?.includes(words), [key, words]);
}

/** The screens that the game is on, from the menu. */
export const trail = (page) => page.evaluate(() => history.state.trail.map((mark) => /\w+/.exec(mark)[0]));
