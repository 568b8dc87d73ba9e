// Plays each game with keys alone, knowing only what Chromium's accessibility tree says.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, press, settle, withPage } from "./rig.js";

/** Small, as every frame is drawn in software. */
const WINDOW = { viewport: { width: 780, height: 570 }, reducedMotion: "reduce" };

/** Opens the game for somebody who can only press keys and listen. */
async function listener(page) {
  const session = await page.context().newCDPSession(page);
  await open(page);
  /** Every node in reading order. */
  async function read() {
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const flatten = (node, inLive) => {
      const has = Object.fromEntries((node.properties ?? []).map(({ name, value }) => [name, value.value]));
      const isLive = inLive || Boolean(has.live);
      const own = { ...has, isLive, role: node.role?.value, name: node.name?.value ?? "", description: node.description?.value ?? "" };
      const children = (node.childIds ?? []).flatMap((id) => (byId.has(id) ? flatten(byId.get(id), isLive) : []));
      return node.ignored || own.role === "InlineTextBox" ? children : [own, ...children];
    };
    return flatten(nodes[0], false);
  }
  const all = async (role) => (await read()).filter((node) => node.role === role && !node.isLive);
  const focused = async () => (await read()).findLast((node) => node.focused);
  const announced = async () => (await read()).filter((node) => node.isLive && node.role === "StaticText").map((node) => node.name);
  /** Presses the key until the focus is on a node whose name matches. */
  async function seek(key, name) {
    for (let presses = 0; presses < 40; presses++) {
      if (name.test((await focused()).name)) return;
      await press(page, key);
    }
    assert.fail(`${key} never reached ${name}`);
  }
  /** Waits for an announcement, and returns its match. */
  async function hear(words) {
    for (let tries = 0; tries < 30; tries++) {
      const match = (await announced()).map((line) => words.exec(line)).findLast(Boolean);
      if (match) return match;
      await settle(page);
    }
    assert.fail(`never heard ${words}, only ${await announced()}`);
  }
  return { all, focused, announced, seek, hear };
}

async function winLevel(page, { all, focused, seek, hear }) {
  await seek("Tab", /^Campaign/);
  await press(page, "Enter");
  await seek("ArrowRight", /^Level 3:/);
  await press(page, "Enter");
  assert.equal((await focused()).role, "heading");
  await hear(/Board of \d+ people, \d+ in debt/);
  for (const { name } of await all("option")) assert.match(name, /^\w+ (has|owes) \$\d+.*number \d+\. Next to \w+/);

  const debtors = async () => (await all("option")).filter(({ name }) => name.includes(" owes "));
  for (let moves = 0; (await debtors()).length > 0; moves++) {
    assert.ok(moves < 20, "taking wins any board that can be won");
    await press(page, "d");
    const [, who] = /^(\w+) owes/.exec((await focused()).name);
    await press(page, "ArrowDown");
    await hear(new RegExp(`${who} takes\\. ${who} (has|owes)`));
  }
  await hear(/Nobody is in debt\..*Won in \d+ moves?, \d stars? of 3/);
}

/** The common words that any player knows. A line's capital says how many letters it shares with the line before. */
function vocabulary() {
  const lines = readFileSync(new URL("../assets/words/dictionary.txt", import.meta.url), "utf8").trim().split("\n");
  let word = "";
  return lines.flatMap((line) => {
    word = word.slice(0, line.charCodeAt(0) - 65) + line.slice(1).replace("*", "");
    return line.endsWith("*") && word.length > 2 ? [word] : [];
  });
}

async function playWord(page, { all, seek, hear }) {
  await seek("Tab", /^Millionaire/);
  await press(page, "Enter");
  const target = Number((await hear(/exactly ([\d,]+)/i))[1].replaceAll(",", ""));
  const keys = (await all("button")).filter(({ name }) => /^[A-Z]$/.test(name));
  const worth = new Map(keys.map(({ name, description }) => [name.toLowerCase(), Number(/\d+/.exec(description)[0])]));
  assert.equal(worth.size, 26);

  const word = vocabulary().find((word) => [...word].reduce((value, letter) => value * worth.get(letter), 1) === target);
  await press(page, ...word);
  await hear(new RegExp(`${word.toUpperCase()} = `));
  await press(page, "Enter");
  const next = Number((await hear(new RegExp(`exactly ([\\d,]+)\\..*${word.toUpperCase()}`, "i")))[1].replaceAll(",", ""));
  assert.ok(next > target, "the next rung is higher");
}

/** Who has what after `sentence`. `first` and `held` give each person's item at the start, and now. */
function follow(sentence, first, held) {
  if (/says no|turned down|decide against|would love|daydreams|thinks of|looks for|asks around|in search/.test(sentence)) return held;
  const owners = /started with|very start|original owner/.test(sentence) ? first : held;
  const mentions = sentence.match(new RegExp(`\\b(${[...first].flat().join("|")})\\b`, "g"));
  const people = [...new Set(mentions.map((name) => [...owners].find(([, item]) => item === name)?.[0] ?? name))];
  if (sentence.includes(" takes ")) people.reverse();
  return new Map([...held, ...people.map((giver, place) => [people[(place + 1) % people.length], held.get(giver)])]);
}

async function solveStory(page, { all, focused, seek, hear }) {
  await seek("Tab", /^Goods Exchange/);
  await press(page, "Enter", "n");
  assert.deepEqual([(await all("dialog")).length, (await all("listbox")).length], [1, 0]);
  await seek("Shift+Tab", /^Start$/);
  await press(page, "Enter");

  const first = new Map((await all("option")).map(({ name }) => /^(.+?), started with the (.+?),/.exec(name).slice(1)));
  const texts = (await all("StaticText")).map(({ name }) => name);
  const steps = texts.filter((text) => /^Step \d+: /.test(text));
  assert.ok(first.size >= 3 && steps.length >= 3);
  const held = steps.reduce((held, sentence) => follow(sentence, first, held), first);

  await press(page, "ArrowDown");
  for (let placed = 0; placed < first.size; placed++) {
    const [who] = (await focused()).name.split(",");
    const item = texts.find((text) => text.startsWith("Item ") && text.endsWith(`: ${held.get(who)}`));
    await press(page, /\d+/.exec(item)[0]);
    await hear(new RegExp(`${who} has the ${held.get(who)}`));
  }
  await press(page, "Enter");
  await hear(new RegExp(`All ${first.size} are right`));
}

test("each game is played from the menu", (context) =>
  withPage(WINDOW, async (page) => {
    const player = await listener(page);
    const games = [
      ["a level is won by taking for each debtor that the board names", winLevel],
      ["a word is found from the values that the keys say, and played", playWord],
      ["a new story is followed by ear and answered", solveStory],
    ];
    for (const [name, play] of games) {
      await player.seek("Escape", /^The Dollar Game$/);
      await context.test(name, () => play(page, player));
    }
  }));

test("a reader's own clicks and focus reach the game, and its elements stay put", () =>
  withPage(WINDOW, async (page) => {
    const { focused, announced, hear } = await listener(page);
    await page.getByRole("button", { name: /^Campaign/ }).focus();
    await settle(page);
    await press(page, "Shift+Tab", "Enter");
    await hear(/Board of 2 people/);

    const person = await page.getByRole("option").first().elementHandle();
    await press(page, "z", "z");
    assert.equal((await announced()).filter((line) => /No move/.test(line)).length, 2);
    await person.dispatchEvent("click");
    await hear(/Abe gives/);
    assert.match(await person.textContent(), /^Abe has \$0/);
    assert.match((await focused()).name, /^Abe/);
  }));
