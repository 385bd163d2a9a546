import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Desk, enter, press, sees } from "./desk.js";

test("Battle bench plays options, places and weapons", { timeout: 170_000 }, async (t) => {
  const folder = new URL("../../../testdata/armoury/", import.meta.url);
  const names = ["cardloom.toml", ...readdirSync(new URL("battle", folder)).map((name) => `battle/${name}`)];
  const desk = await Desk.open(Object.fromEntries(names.map((name) => [name, readFileSync(new URL(name, folder), "utf8")])));
  t.after(() => desk.close());
  const bench = await desk.panel("Battle bench");
  const [mine, theirs] = [1, 2].map((n) => bench.getByRole("region", { name: `Player ${n}` }));
  const moves = bench.getByRole("region", { name: /To act/ });
  await bench.getByLabel("Start from").selectOption({ label: "An empty table" });
  await sees(bench, "To act: Player 1");
  for (const [side, zone, card] of [
    [mine, "board", "Axe"],
    [mine, "board", "Ox"],
    [theirs, "board", "Snare"],
    [mine, "hand", "Archer"],
    [mine, "hand", "Fork"],
  ]) {
    await enter(side.getByLabel(`Add to ${zone}`), card);
    await side.getByRole("list", { name: zone }).getByRole("button", { name: card }).waitFor();
  }
  await press(mine, /^Archer/);
  await press(moves, "Play Archer on Player 2, left of Ox");
  await mine.getByRole("list", { name: "board" }).getByRole("button", { name: "Archer" }).waitFor();
  await press(mine, /^Fork/);
  await press(moves, "Play Fork");
  await sees(moves, "Choose one for Fork.");
  await press(theirs, "Player 2");
  await sees(bench.getByRole("region", { name: "Played" }), "Strike for 3.");
  await press(mine, "Player 1");
  await press(theirs, "Player 2");
  await mine.getByRole("button", { name: /^Axe, Weapon, Attack 3, Durability 1/ }).waitFor();
  assert.deepEqual(desk.faults, []);
});
