import assert from "node:assert/strict";
import { browserTest, desktop, phone } from "../harness.js";
import { duel, fight, war } from "./games.js";
import { button } from "./table.js";

const raid = {
  ...duel,
  "battle/enemies.json": JSON.stringify([{ id: "ogre", health: 10, fatigue: false, ai: "beam", deck: ["wolf"] }]),
  "battle/encounters.json": JSON.stringify([{ id: "bridge", enemy: "ogre" }]),
};
const logOf = (page) => page.locator(".battle-chronicle li").allTextContents();
const wolf = (page) => page.locator("[aria-busy=false]").getByRole("button", { name: /^Wolf/ }).waitFor();

async function endTurn(page) {
  await button(page, "End turn").click();
  await wolf(page);
}

browserTest(
  "the log outlasts a reload, and a visit to the title",
  { game: raid, from: fight("healer", "bridge"), device: desktop },
  async ({ page }) => {
    await endTurn(page);
    const log = await logOf(page);
    assert.ok(log.includes("Ogre plays Wolf."), log.join("\n"));
    await page.reload();
    await wolf(page);
    assert.deepEqual(await logOf(page), log);

    for (const name of ["Menu", /title/i, /^Continue/]) await button(page, name).click();
    await wolf(page);
    assert.deepEqual(await logOf(page), log);
  },
);

browserTest(
  "the log is told again in another language",
  { game: "skirmish", from: [{ op: "start" }, { op: "act", action: { type: "EndTurn" } }], device: desktop },
  async ({ page }) => {
    await page.locator(".battle-chronicle").getByText("Your turn.").first().waitFor();
    const english = await logOf(page);
    for (const name of ["Menu", /^Language/, /^français/i]) await button(page, name).click();
    await page.locator(".battle-chronicle").getByText("Your turn.").first().waitFor({ state: "detached" });
    const french = await logOf(page);
    assert.equal(french.length, english.length);
    assert.equal(french.filter((line) => english.includes(line)).length, 0, french.join("\n"));
  },
);

browserTest(
  "on a phone, a reload opens the log on the enemy's turn",
  { game: raid, from: fight("healer", "bridge"), device: phone },
  async ({ page }) => {
    await endTurn(page);
    await page.reload();
    await page.getByRole("dialog", { name: "Battle log" }).getByText("Ogre plays Wolf.").waitFor();
  },
);

browserTest(
  "a reload keeps the end of a fight that the story has moved on from",
  { game: war, from: [{ op: "start" }, { op: "act", action: { type: "Decide", sign: 1 } }] },
  async ({ page }) => {
    const victory = page.getByRole("dialog", { name: "Victory" });
    await page
      .locator("[aria-busy=false]")
      .getByRole("button", { name: /^Storm, .*Ready/ })
      .click();
    await victory.waitFor();
    await page.reload();
    await victory.getByText("You beat Ogre").waitFor();
    await victory.getByRole("button", { name: "Continue" }).click();
    await button(page, /^Wizard/).waitFor();
    await page.reload();
    await button(page, /^Wizard/).waitFor();
    assert.equal(await victory.count(), 0);
  },
);
