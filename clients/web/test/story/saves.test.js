import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { assertAccessible, both, browserTest, loadSave } from "../harness.js";
import { cardloom, gamePath, pipe, serve } from "../hosts.js";
import { at, editedRealm, realm } from "./games.js";
import { answer, answers, asked, button, downloaded, gaugeAt, newGame, press, stored, yearsInPower } from "./play.js";

const yes = { op: "act", action: { type: "Decide", sign: 1 } };
const notice = (page, text) => page.getByRole("dialog").filter({ hasText: text }).waitFor();

/** Cuts in half what is stored under some names. */
function damage(page, ...names) {
  return page.evaluate((names) => {
    for (const [key, text] of Object.entries(localStorage)) {
      if (names.some((name) => key.endsWith(`:${name}`))) localStorage.setItem(key, text.slice(0, text.length / 2));
    }
  }, names);
}

browserTest(
  "a reload rolls nothing again, and the recording reaches back past it",
  { game: realm, from: at(">_dice"), on: both },
  async ({ page }) => {
    const unbroken = await pipe(realm, [...at(">_dice"), yes, yes, { op: "save" }]);
    await asked(page, "Roll?");
    await answer(page, 1);
    await page.reload();
    await gaugeAt(page, "Gold", unbroken[2].view.pillars.gold);
    await answer(page, 1);

    await press(page, "Menu", "Saves");
    assert.equal(JSON.parse(await downloaded(page, /^Export a save/)).hash, unbroken[4].hash);
    const file = join(process.env.CARDLOOM_SCRATCH, "recording.json");
    await writeFile(file, await downloaded(page, /^Export a recording/));
    const { ok, steps, hash } = JSON.parse(await cardloom(["replay", await gamePath(realm), file, "--json"]));
    assert.deepEqual({ ok, steps, hash }, { ok: true, steps: 2, hash: unbroken[4].hash });
  },
);

browserTest("a damaged save is set aside, and play goes on from the last good one", { game: realm }, async ({ page }) => {
  await newGame(page);
  await answer(page, 1);
  await answer(page, 1);
  await damage(page, "save");
  const half = await stored(page, "save");
  await page.reload();
  await notice(page, "goes on from the one before");
  await assertAccessible(page);
  await press(page, "OK");
  await gaugeAt(page, "Gold", 70);
  await answer(page, -1);
  await press(page, "Menu", "Saves");
  assert.equal(await downloaded(page, /^Export the damaged save/), half);

  await damage(page, "save", "backup");
  await page.reload();
  await notice(page, "you can start a new game");
  await press(page, "OK");
  await newGame(page);
  await gaugeAt(page, "Gold", 50);
  assert.equal(await stored(page, "damaged-1"), half);
  assert.ok((await stored(page, "damaged-2")) && (await stored(page, "damaged-3")));
});

function blockStorage(context) {
  return context.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
}

browserTest(
  "blocked storage gives one notice, and play goes on",
  { game: realm, before: blockStorage, on: both },
  async ({ page }) => {
    await press(page, "New game");
    await notice(page, "does not let the game save");
    await press(page, "OK");
    await answer(page, 1);
    await answer(page, 1);
    await press(page, "Menu", "Saves");
    assert.equal(JSON.parse(await downloaded(page, /^Export a save/)).world.vars.gold, 90);
  },
);

browserTest("two tabs do not destroy each other's game", { game: realm }, async ({ page, context }) => {
  await newGame(page);
  await answer(page, 1);
  const other = await context.newPage();
  await other.goto(page.url());
  await press(other, /^Continue.*Ada I/);
  await answer(other, 1);

  await page.bringToFront();
  await notice(page, "moved on in another tab");
  await assertAccessible(page);
  await press(page, "Play on here");
  await answer(page, -1);
  assert.deepEqual(await answers(page), [1, -1]);

  await other.bringToFront();
  await press(other, "Catch up");
  await gaugeAt(other, "Gold", 69);
  await press(other, "Menu", "Saves", /^Return to the previous game/);
  await gaugeAt(other, "Gold", 90);
});

browserTest("a file is loaded, or the player is told why not and loses nothing", { game: realm }, async ({ page }) => {
  await newGame(page);
  await answer(page, 1);
  const [, , { save }, { recording }] = await pipe(realm, [...at("gold=33"), { op: "save" }, { op: "recording" }]);
  for (const [file, text] of [
    ["", "is not a save"],
    [JSON.stringify(save).slice(0, 90), "is not a save"],
    [recording, "is a recording"],
    [{ ...save, format: 99 }, "newer Cardloom"],
  ]) {
    await loadSave(page, file);
    await notice(page, text);
    await press(page, "OK");
  }
  await answer(page, 1);
  await gaugeAt(page, "Gold", 90);

  await loadSave(page, Buffer.from(`\uFEFF${JSON.stringify(save, null, 2).replaceAll("\n", "\r\n")}`, "utf16le"));
  await gaugeAt(page, "Gold", 33);
  await press(page, "Menu", "New game");
  await button(page, "Start again").dblclick();
  await gaugeAt(page, "Gold", 50);
  await press(page, "Menu", "Saves", /^Return to the previous game/);
  await gaugeAt(page, "Gold", 33);
});

browserTest("a save that names what the game has lost brings the engine's notice", { game: editedRealm }, async ({ page }) => {
  const { save } = (await pipe(realm, [...at(">_gift"), { op: "save" }])).at(-1);
  const [{ notices }] = await pipe(editedRealm, [{ op: "load", save }]);
  await loadSave(page, save);
  await notice(page, notices[0]);
  await press(page, "OK");
  await asked(page, "Raise the tax?");
});

browserTest("the server goes away in mid-game, and comes back", { game: realm, on: ["serve"] }, async ({ page, host, t }) => {
  await newGame(page);
  await answer(page, 1);
  await page.getByText("Gold rose to 70").waitFor({ state: "attached" });
  // Found at once or at the next answer, depending on what was in flight.
  await host.close();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await notice(page, "stopped answering");
  await assertAccessible(page);

  const restarted = await serve(realm, new URL(host.url).host);
  t.after(() => restarted.close());
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await answer(page, -1);
  await yearsInPower(page, 2);
  assert.deepEqual(await answers(page), [1, -1]);
  await press(page, "Menu", "Saves");
  assert.equal(JSON.parse(await downloaded(page, /^Export a recording/)).steps.length, 2);
});

browserTest(
  "an answer meant for a card that an edit has removed is not played",
  { game: realm, from: at(">_gift"), on: ["serve"] },
  async ({ page, host, t }) => {
    await asked(page, "A gift?");
    await host.close();
    const restarted = await serve(editedRealm, new URL(host.url).host);
    t.after(() => restarted.close());
    await answer(page, 1);
    await press(page, "OK");
    await asked(page, "Raise the tax?");
    assert.deepEqual(await answers(page), []);
  },
);

const hideEngine = (context) => context.route(/\/sessions$|\/engine-/, (route) => route.fulfill({ status: 404 }), { times: 1 });

browserTest(
  "an engine that cannot be reached at first can be tried again",
  { game: realm, before: hideEngine, on: both },
  async ({ page }) => {
    await page.getByRole("heading", { name: "The game could not start" }).waitFor();
    await assertAccessible(page);
    await press(page, "Try again");
    await newGame(page);
  },
);
