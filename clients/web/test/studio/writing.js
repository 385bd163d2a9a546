// A desk for the tests that type into a game. Each begins with the same files.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Desk } from "./desk.js";
import { mixed } from "./games.js";

let shared;
after(async () => (await shared)?.close());

const read = (desk, name) => readFile(join(desk.folder, name), "utf8");

/** Waits until a file has a text or a pattern in it, or with a function until that is true of the file. */
export async function written(desk, name, wanted) {
  const holds = typeof wanted === "function" ? wanted : (text) => wanted.test?.(text) ?? text.includes(wanted);
  const until = Date.now() + Number(process.env.CARDLOOM_PATIENCE ?? 60_000);
  while (!holds(await read(desk, name))) {
    assert.ok(Date.now() < until, `${name} never had ${wanted}:\n${await read(desk, name)}`);
    await pause(20);
  }
}

/** Presses keys, each named as Playwright does. One in an array is a text to type. */
async function keys({ keyboard }, ...all) {
  for (const key of all) await (Array.isArray(key) ? keyboard.type(key[0]) : keyboard.press(key));
}

let tests = 0;

export function writingTest(name, body) {
  test(name, { timeout: 170_000 }, async () => {
    shared ??= Desk.open(mixed);
    const desk = await shared;
    // The title comes last, so that it tells when all has been read.
    const title = `Desk ${++tests}`;
    const { "cardloom.toml": _, ...files } = mixed;
    for (const [file, text] of Object.entries(files)) await desk.save(file, text);
    await desk.save("cardloom.toml", `title = "${title}"\n\n[[pillars]]\nname = "gold"\n`);
    await desk.page.getByRole("heading", { name: title }).waitFor();
    // From another page, since the studio may store its place once more before it closes.
    const studio = desk.page.url();
    await desk.page.goto(`${desk.host.url}studio/credits.txt`);
    await desk.page.evaluate(() => sessionStorage.clear());
    await desk.page.goto(studio);
    await desk.restart();
    try {
      const means = { read: read.bind(null, desk), written: written.bind(null, desk), keys: keys.bind(null, desk.page) };
      await body(Object.assign(desk, means));
    } finally {
      assert.deepEqual(desk.faults.splice(0), []);
    }
  });
}
