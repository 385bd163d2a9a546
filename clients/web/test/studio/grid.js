// The panel Tables.
import assert from "node:assert/strict";
import { assertAccessible } from "../harness.js";
import { enter, press, sees } from "./desk.js";
import { mixed, table } from "./games.js";
import { writingTest } from "./writing.js";

/** Opens a table, with the focus in its first cell. */
async function open(desk, name = "cards") {
  const panel = await desk.panel("Tables");
  await press(panel.getByRole("group", { name: "Tables" }), name);
  const grid = panel.getByRole("grid", { name });
  await grid.focus();
  return {
    panel,
    grid,
    isAt: (text) => grid.and(desk.page.locator('[aria-busy="false"]')).locator("[data-active]", { hasText: text }).waitFor(),
    column: (i) => grid.locator(`[role=gridcell][data-column="${i}"]`).allTextContents(),
  };
}

const right = (times) => Array(times).fill("ArrowRight");

writingTest("a table is typed in as a spreadsheet is", async (desk) => {
  const { page, keys, written } = desk;
  const { panel, grid, isAt } = await open(desk);
  await keys("ArrowDown", "ArrowDown", ...right(4), ["7"], "Enter", ["9"], "Escape", "ArrowUp", "F2", ["0"], "Enter");
  await written(table, "toll,road,,,70,,A toll on the bridge?,1,-1,\nhut,road,,,1,");
  await keys("Shift+ArrowUp", "Control+d");
  await written(table, "hut,road,,,70,");

  // The blank row under the table, and Enter going back to where the Tabs began.
  await keys("Control+End", "Home", "ArrowDown", ["ferry"], "Tab", "Tab", "Tab", "Tab", ["2"], "Tab", "Tab");
  await keys(["A ferry,"], "Alt+Enter", ["at last?"], "Enter", "ArrowUp");
  await written(table, 'battle:ambush\nferry,,,,2,,"A ferry,\nat last?",,,\n');
  await isAt("ferry");

  await keys("Control+Home", "Control+Enter", ["levy"]);
  await page.getByRole("textbox", { name: "card of row 3" }).getByText("levy").waitFor();
  await keys("Enter");
  await written(table, ">>>_bill\nlevy,,,,,,,,,\ntax,");
  await keys("ArrowUp", "Control+Delete");
  await isAt("tax");
  await keys("ArrowDown", "Shift+F10");
  await assertAccessible(page);
  await keys("ArrowDown", "ArrowDown", "Enter");
  await written(table, (text) => text.match(/^toll,/gm).length === 2 && !text.includes("levy"));
  await isAt("toll");

  await keys(...right(3), ["gld>1"], "Enter", "ArrowUp");
  await grid.locator("[data-active][aria-invalid]").waitFor();
  await sees(panel.locator(".grid-bar"), /did you mean.*gold/i);
  await panel.getByRole("button", { name: "With findings" }).press("Enter");
  await sees(panel, "3 of 10");
  await assertAccessible(page);

  await panel.getByRole("button", { name: "Column", exact: true }).press("Enter");
  await page.getByRole("menuitem", { name: /^no_custom/ }).press("Enter");
  await grid.and(page.locator('[aria-busy="false"]')).locator('[data-active][data-column="10"]').waitFor();
  await keys(["gold-1"], "Enter");
  await written(table, "gld>1,70,,A toll on the bridge?,1,-1,,gold-1\n");
  await keys("Escape", "Tab");
  assert.equal(await grid.evaluate((sheet) => sheet.contains(document.activeElement)), false);
});

writingTest("a range goes to and from the clipboard, and one Undo takes a paste back", async (desk) => {
  const { page, keys, written } = desk;
  await desk.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { isAt } = await open(desk);
  await page.evaluate(() => navigator.clipboard.writeText('"Two ""lines"",\r\nhere?"\t3\r\n=1+1\t-4\r\n'));
  await isAt("welcome");
  await keys("Control+ArrowDown", ...right(6));
  await isAt("Wolves!");
  await keys("Control+v");
  await written(table, '"Two ""lines"",\nhere?",3,,battle:ambush\n,,,,,," =1+1",-4,,\n');
  await isAt("Two");
  await keys("Control+c");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), '"Two ""lines"",\nhere?"\t3\n\'=1+1\t-4');
  await keys("Control+z");
  await written(table, (text) => text === mixed[table]);
  await isAt("Wolves!");

  // As LibreOffice copies a cell of two lines.
  await page.evaluate(() => {
    const forms = {
      "text/plain": "Ebb & flow\t1\n",
      "text/html": "<table><tr><td>Ebb &amp;<br>flow</td><td>1</td></tr></table>",
    };
    return navigator.clipboard.write([new ClipboardItem(forms)]);
  });
  await keys("Escape", "Control+v");
  await written(table, 'gold<10,1,,"Ebb &\nflow",1,');
  await isAt("Ebb");

  await keys("Control+Home", "End", "Control+v");
  await desk.told("Nothing was pasted: that is 2 columns wide, and there is room for 1.");
  await keys("ArrowLeft", "Control+x", "ArrowDown", "Shift+ArrowDown", "Shift+ArrowLeft", "Control+v");
  await written(table, /begin\?,10,,.*\n.*ladders\?,-10,-10,\n.*bridge\?,-10,-10,\n/);
});

writingTest("sorting and filtering leave the file's order alone, and the lab's columns sort too", async (desk) => {
  const { page, keys, written } = desk;
  const balance = await desk.panel("Balance");
  for (const [label, n] of Object.entries({ Runs: 20, "Turns in each": 40, "Fights a pairing": 2 })) {
    await enter(balance.getByLabel(label), n);
  }
  await press(balance, "Run the lab");
  const { panel, grid, column } = await open(desk);
  await grid.getByRole("columnheader", { name: /^Share/ }).waitFor();
  await keys("End", "ArrowLeft", "Alt+ArrowDown", ["5"]);
  await desk.told("The lab measured this");
  const shares = (await column(10)).filter(Boolean).map(Number.parseFloat);
  assert.deepEqual([shares.length, shares], [8, shares.toSorted((a, b) => b - a)]);
  assert.ok(shares[0] > shares[7]);
  await assertAccessible(page);

  await keys("Control+Home", "ArrowUp", ...right(7), "Enter", "Control+f", ["thematic=road"], "Enter");
  await sees(panel, "3 of 8");
  assert.deepEqual(await column(0), ["hut", "toll", "raid", ""]);
  await keys("ArrowDown", ["9"], "Enter");
  await written(table, (text) => text === mixed[table].replace("stay?,-1", "stay?,9"));
  await sees(panel, "The lab ran before the last edit");
  assert.deepEqual(await column(0), ["hut", "toll", "raid", ""]);
});

writingTest("battle cards in JSON and pillars in TOML have grids too, and a place opens its cell", async (desk) => {
  const { page, keys, written } = desk;
  const { isAt } = await open(desk, "Battle cards in JSON");
  await keys(...right(3), ["4"], "Tab", "Delete", "Home", "ArrowDown", "Control+Shift+d");
  await written("battle/cards.json", /"cost": 4, "health": 2\}[\s\S]*"id": "stone_2"/);
  await isAt("stone_2");
  await open(desk, "Pillars");
  await keys(...right(2), ["40"], "Enter");
  await written("cardloom.toml", 'name = "gold"\nstart = 40\n');

  await desk.restart();
  await desk.answer(-1);
  await press(page.locator(".studio-on-table"), /cards\.csv A3/);
  await page.locator(".grid-sheet:focus [data-active]", { hasText: "tax" }).waitFor();
});
