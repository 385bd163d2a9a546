// The studio's way of writing: what it keeps when it cannot, Undo, and the author's tools.
import assert from "node:assert/strict";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { assertAccessible } from "../harness.js";
import { Desk, enter, press, sees } from "./desk.js";
import { written } from "./writing.js";

const table = "deck/cards.csv";
const header = "card,bearer,question,weight,conditions,yes_gold,no_gold\r\n";
const files = {
  [table]: `${header}tax,miller,A tax?,1,,10,-10\r\nfeast,cook,A feast?,1,gold>5,-10,10\r\n`,
  "cardloom.toml": '[targets]\nmedian_reign = "4 to 6"\n\n[[tune]]\ncard = "*"\npillars = "±20"\n',
};
const picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>';

describe("writing", { timeout: 400_000 }, () => {
  let desk;
  before(async () => {
    desk = await Desk.open(files);
  });
  after(() => desk.close());
  afterEach(() => assert.deepEqual(desk.faults.splice(0), []));

  const read = (name) => readFile(join(desk.folder, name), "utf8");
  const unsaved = () => desk.page.getByRole("region", { name: "Unsaved edits" });

  async function show(shelf, key) {
    const cards = await desk.panel("Cards");
    await press(cards, new RegExp(`^${shelf}`));
    await cards.locator(`[data-key="${key}"]`).click();
    return cards.getByRole("region", { name: `About ${key}` });
  }

  async function questionOf(key) {
    const about = await show("Deck", key);
    await about.getByRole("button", { name: /question/ }).click();
    return about.getByRole("textbox", { name: "question" });
  }

  async function undo(label) {
    await desk.page.getByRole("button", { name: `Undo: ${label}` }).focus();
    await desk.page.keyboard.press("Control+z");
    await desk.told(`Undid: ${label}`);
  }

  test("an edit to a table that a spreadsheet holds is kept, over a reload, until it can be saved", async () => {
    await desk.save("deck/~$cards.csv", "");
    await enter(await questionOf("tax"), "A new tax?");
    await sees(unsaved(), "is open in a spreadsheet");
    await desk.page.reload();
    assert.equal(await unsaved().getByRole("textbox").inputValue(), "A new tax?");
    await assertAccessible(desk.page);
    assert.equal(await read(table), files[table]);

    const sorted = `${header}feast,cook,A feast?,1,gold>5,-10,10\r\ntax,miller,A tax?,2,,10,-10\r\n`;
    await desk.save(table, sorted);
    await rm(join(desk.folder, "deck/~$cards.csv"));
    await press(unsaved(), "Try again");
    await unsaved().waitFor({ state: "detached" });
    assert.equal(await read(table), sorted.replace("A tax?", "A new tax?"));

    await desk.stage.locator("#app").press("Control+z");
    await desk.told("Undid: Change question");
    assert.equal(await read(table), sorted);
    await desk.page.keyboard.press("Control+Shift+z");
    await desk.told("Redid: Change question");
    assert.match(await read(table), /A new tax/);
  });

  test("a value that a colleague changes while it is typed is replaced only when the author says so", async () => {
    const box = await questionOf("feast");
    await box.fill("Mine?");
    await desk.save(table, files[table].replace("A feast?", "Theirs?"));
    await box.press("Enter");
    await sees(unsaved(), 'now says "Theirs?"');
    assert.match(await read(table), /Theirs/);
    await press(unsaved(), "Use mine");
    await unsaved().waitFor({ state: "detached" });
    assert.equal(await read(table), files[table].replace("A feast?", "Mine?"));
  });

  test("a value that is changed in another tab while it is typed is not overwritten", async () => {
    const [first, box] = [desk.page, await questionOf("feast")];
    await box.fill("First tab?");
    desk.page = await desk.context.newPage();
    await desk.page.goto(first.url());
    await enter(await questionOf("feast"), "Second tab?");
    await written(desk, table, "Second tab?");
    await desk.page.close();
    desk.page = first;
    await box.press("Enter");
    await sees(unsaved(), 'now says "Second tab?"');
    await press(unsaved(), "Keep theirs");
    assert.equal(await read(table), files[table].replace("A feast?", "Second tab?"));
  });

  test("what is typed is saved as it was, though the file changes while the page is away", async () => {
    await (await questionOf("tax")).fill("A toll?");
    const studio = desk.page.url();
    await desk.page.goto("about:blank");
    await desk.save(table, files[table]);
    await desk.page.goto(studio);
    await show("Deck", "tax");
    assert.equal(await unsaved().getByRole("textbox").inputValue(), "A toll?");
    await press(unsaved(), "Try again");
    await unsaved().waitFor({ state: "detached" });
    assert.equal(await read(table), files[table].replace("A tax?", "A toll?"));
  });

  test("a finding's fix is made with one press", async () => {
    await desk.save(table, files[table].replace("gold>5", "times(taxx)>5"));
    await press(desk.page.getByRole("region", { name: "Findings" }), 'Change to "tax"');
    await desk.told(`Fixed ${table}`);
    assert.equal(await read(table), files[table].replace("gold>5", "times(tax)>5"));
    await desk.save(table, files[table]);
  });

  test("a character gets a picture and a new name, and Undo takes each back", async () => {
    const about = await show("Cast", "cook");
    const chooser = desk.page.waitForEvent("filechooser");
    await about.getByRole("button", { name: "Choose a picture" }).press("Enter");
    await (await chooser).setFiles({ name: "Scan 1.svg", mimeType: "image/svg+xml", buffer: Buffer.from(picture) });
    await about.locator('img[src*="art/cook.svg"]').waitFor();

    const dataTransfer = await desk.page.evaluateHandle((text) => {
      const held = new DataTransfer();
      held.items.add(new File([text], "m.svg"));
      return held;
    }, picture);
    await desk.page.locator('[data-key="miller"]').dispatchEvent("drop", { dataTransfer });
    await desk.told("Saved art/miller.svg");

    await press(about, "Rename");
    await enter(about.getByLabel("New name"), "miller");
    await sees(about.getByRole("alert"), "miller");
    await assertAccessible(desk.page);
    await enter(about.getByLabel("New name"), "baker");
    await desk.page.getByRole("region", { name: "About baker" }).locator("button:focus", { hasText: "Rename" }).waitFor();
    assert.deepEqual(await readdir(join(desk.folder, "art")), ["baker.svg", "miller.svg"]);

    for (const label of ["Rename cook to baker", "Give miller a picture", "Give cook a picture"]) await undo(label);
    assert.deepEqual((await readdir(desk.folder)).sort(), ["cardloom.toml", "deck"]);
    for (const name in files) assert.equal(await read(name), files[name]);
  });

  test("the edits that tuning finds are made when they are accepted", async () => {
    const balance = await desk.panel("Balance");
    await enter(balance.getByRole("spinbutton", { name: "Runs" }), 20);
    await enter(balance.getByRole("spinbutton", { name: "Turns in each" }), 200);
    await press(balance, "Tune");
    await sees(balance, "every target is met");
    await assertAccessible(desk.page);
    assert.equal(await read(table), files[table]);
    await press(balance, "Accept the edits");
    await desk.told(/Made \d edit/);
    assert.notEqual(await read(table), files[table]);
    await undo("Tune");
    assert.equal(await read(table), files[table]);
  });
});
