import assert from "node:assert/strict";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { assertAccessible } from "../harness.js";
import { press, sees, studioTest } from "./desk.js";
import { table } from "./games.js";

const read = (desk, name) => readFile(join(desk.folder, name), "utf8");
const box = (within, name) => within.getByRole("textbox", { name, exact: true }).first();
const part = (within, name) => within.getByRole("group", { name, exact: true });
const saved = (form) => form.getByRole("status").getByText("Saved", { exact: true }).waitFor();

async function openForm(desk, kind, name) {
  const panel = await desk.panel("Write");
  await panel.getByLabel("What to write").selectOption(kind);
  await panel.getByRole("navigation").getByText(name, { exact: true }).click();
  await panel.getByRole("heading", { name, exact: true }).waitFor();
  return panel.locator(".form-thing");
}

/** Undoes one step, which must bring a file back. */
async function undo(desk, label, name, before) {
  await press(desk.page, `Undo: ${label}`);
  await desk.page.getByRole("button", { name: `Redo: ${label}` }).waitFor();
  assert.equal(await read(desk, name), before);
}

studioTest("an event's form is drawn and checked as it is typed, outlasts a reload, and is one step to undo", async (desk) => {
  const [name, before] = ["events/night.xml", await read(desk, "events/night.xml")];
  const form = await openForm(desk, "event", "comet");
  await press(form, "Add choice");
  const choice = part(form, "Choice 2");
  await box(choice, "Text").fill("Count {gold} coins");
  await sees(form.getByRole("region", { name: "As players see it" }), "Count 50 coins");
  await box(choice, "What happens").fill("event:nova");
  await sees(choice, 'No event is named "nova"');
  await assertAccessible(desk.page);

  await desk.page.reload();
  await box(choice, "What happens").fill("gold+1");
  await press(form, "Move choice 2 up");
  assert.equal(await read(desk, name), before);
  await press(form, "Save");
  await saved(form);
  assert.equal(await read(desk, name), before.replace("<choice ", '<choice text="Count {gold} coins" do="gold+1"/><choice '));
  await undo(desk, "Change event comet", name, before);
});

studioTest("an effect's boxes follow its type, and a colleague's change is kept or asked about", async (desk) => {
  const [name, before] = ["battle/cards.json", await read(desk, "battle/cards.json")];
  const form = await openForm(desk, "battle_card", "stone");
  const effect = part(form, "Effect 1");
  await effect.getByLabel("Type").selectOption({ label: "Destroy" });
  await box(effect, "Amount").waitFor({ state: "detached" });
  await effect.getByLabel("Type").selectOption({ label: "Heal" });
  await effect.getByLabel("Amount: written as").selectOption({ label: "count" });
  await part(effect, "Count").getByLabel("Side").selectOption({ label: "ally" });
  await box(form, "Name").fill("Poultice");
  await sees(form.getByRole("region", { name: "As players see it" }), /equal to the number of allied creatures/);

  await desk.edit(name, '"Sling Stone", "type": "Spell", "cost": 1', '"Pebble", "type": "Spell", "cost": 4');
  await sees(form, "The file has changed too, in name.");
  await press(form, "Save mine");
  await saved(form);
  const mine = before.replace("Sling Stone", "Poultice").replace('"cost": 1', '"cost": 4');
  assert.equal(await read(desk, name), mine.replace('"Damage", "amount": 2', '"Heal", "amount": {"count": {"side": "ally"}}'));
  await desk.save(name, before);
});

studioTest("a copy stands under its original, and deleting says what still uses a thing", async (desk) => {
  const before = await read(desk, table);
  const form = await openForm(desk, "card", "toll");
  await press(form, "Copy");
  await form.getByRole("heading", { name: "New card" }).waitFor();
  await press(form, "Save");
  await saved(form);
  assert.equal(await read(desk, table), before.replace(/^toll(.*\n)/m, "toll$1toll_2$1"));
  await undo(desk, "Add card toll_2", table, before);

  await openForm(desk, "card", "_bill");
  await press(form, "Delete");
  const asking = form.getByRole("region", { name: "Delete _bill?" });
  await sees(asking, "It is still used in 1 place.");
  await sees(asking, "welcome");
  await press(asking, "Delete it");
  await form.waitFor({ state: "detached" });
  await undo(desk, "Delete card _bill", table, before);
});

studioTest("a form that cannot be saved keeps what was typed, and is the only way to save it", async (desk) => {
  const [before, lock] = [await read(desk, table), table.replace(/[^/]*$/, (name) => `~$${name}`)];
  const form = await openForm(desk, "card", "toll");
  await press(form, "Copy");
  await form.getByRole("heading", { name: "New card" }).waitFor();
  await desk.save(lock, "");
  await press(form, "Save");
  await sees(form, "is open in a spreadsheet");
  await rm(join(desk.folder, lock));
  await box(form, "Question").dispatchEvent("keydown", { key: "ы", code: "KeyS", ctrlKey: true });
  await saved(form);
  assert.equal(await desk.page.getByRole("region", { name: "Unsaved edits" }).count(), 0);
  await undo(desk, "Add card toll_2", table, before);
});

studioTest("a new event has its choices again when it comes back from a file of another format", async (desk) => {
  const form = await openForm(desk, "event", "comet");
  await press(desk.page, "New event");
  await form.getByRole("heading", { name: "New event" }).waitFor();
  await press(form, "Add choice");
  const [choice, home] = [part(form, "Choice 1"), form.getByLabel("The file that it goes in")];
  await box(choice, "Text").fill("Look up");
  await home.selectOption("events/events.csv");
  await choice.waitFor({ state: "detached" });
  await home.selectOption("events/night.xml");
  await sees(choice, "Look up");
  await press(form, "Discard");
});

studioTest("an answer that is dragged on the map leads to a card, or to a new one", async (desk) => {
  const before = await read(desk, table);
  const { page } = desk;
  const map = await desk.panel("Story map");
  const node = (name) => map.locator(`.map-node[data-node="card:${name}"]`);
  const middleOf = async (element) => {
    const { x, y, width, height } = await element.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  async function drag(answer, to) {
    await map.locator(".map[aria-busy=false]").waitFor();
    await node("toll").click();
    await map.locator(".map-handle", { hasText: answer }).hover();
    await page.mouse.down();
    await page.mouse.move(...(await to()), { steps: 3 });
    await page.mouse.up();
  }

  await drag("Yes", () => middleOf(node("tax")));
  await page.getByRole("button", { name: "Undo: Chain “Yes” to tax" }).waitFor();
  assert.equal(await read(desk, table), before.replace("bridge?,1,-1,", "bridge?,1,-1,>tax"));
  await undo(desk, "Chain “Yes” to tax", table, before);

  await drag("No", async () => {
    const { x, y } = await map.locator(".map-frame").boundingBox();
    return [x + 3, y + 3];
  });
  const form = page.locator(".form-thing");
  await sees(form, "after “No”");
  await box(form, "Question").fill("Then a ferry?");
  await box(form, "Question").press("Enter");
  await sees(map.getByRole("region", { name: "Comes from" }), "toll");
  await undo(desk, "Add card _toll_no", table, before);

  await node("toll").press("Enter");
  await box(map, "“Yes” leads to").fill("comet");
  await box(map, "“Yes” leads to").press("Enter");
  await sees(map.getByRole("region", { name: "Leads to" }), "comet");
  await undo(desk, "Chain “Yes” to comet", table, before);
});
