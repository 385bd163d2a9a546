import assert from "node:assert/strict";
import { test } from "node:test";
import { duel, fight } from "../battle/games.js";
import { assertSent, button, load, piece } from "../battle/table.js";
import { assertAccessible, browser, browserTest, faultsOf, gamepad, loadSave, phone } from "../harness.js";
import { pipe, serve } from "../hosts.js";
import { hurried, repliesOf, requestsOf, routeOf } from "./route.js";

const crawl = routeOf("clients/testdata/crawl");
const dialog = (page, name) => page.getByRole("dialog", { name });

browserTest(
  "a character's deck is read before the choice, and a fight shows intents, piles and spoils",
  { game: crawl.game, from: requestsOf(crawl, 0), before: hurried },
  async ({ page }) => {
    await button(page, "Deck of Cook").click();
    assert.equal(await page.locator(".companion").count(), 0);
    await dialog(page, "Cook")
      .getByRole("button", { name: /^Trip, Spell/ })
      .focus();
    await dialog(page, "Cook")
      .getByRole("listitem")
      .filter({ hasText: /^Weak\./ })
      .waitFor();
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    await button(page, /^The porter/).click();

    await button(page, /^Toad, .*Intends: Attack 3/).waitFor();
    assert.deepEqual(await page.locator(".battle-intent > *").allTextContents(), ["2×2", "2×2", "3", "4"]);
    assert.equal(await piece(page, 2).count(), 0);
    await button(page, "3 cards in the deck").click();
    await button(page, "To draw 3").and(page.locator("[aria-pressed=true]")).waitFor();
    await button(page, "Deck 8").click();
    assert.deepEqual(await page.locator(".spread-count").allTextContents(), ["×3", "×5"]);
  },
);

browserTest(
  "a victory says what was won, also after a reload",
  { game: crawl.game, from: requestsOf(crawl) },
  async ({ page }) => {
    await dialog(page, "Victory")
      .getByText(/^Hound, Creature, Cost 2/)
      .waitFor();
    await page.reload();
    await dialog(page, "Victory").getByText("Added to your deck: Hound").waitFor();
  },
);

browserTest(
  "a gamepad shops, and is told what it cannot afford",
  { game: crawl.game, device: phone, before: hurried },
  async ({ page }) => {
    const atShop = (await repliesOf(crawl)).findIndex(({ view }) => view.mode === "shop");
    await load(page, crawl.game, requestsOf(crawl, atShop));
    await page.locator("[data-card=second_breakfast]").tap();
    await page
      .locator(".offer-refusal")
      .getByText(/costs 90/)
      .waitFor();
    assert.ok(
      await button(page, /^Buy for 90/)
        .last()
        .isDisabled(),
    );
    const pad = await gamepad(page);
    await pad.press("left");
    const card = await page.locator(":focus").getAttribute("data-card");
    await pad.press("confirm");
    await page.locator(".offer-confirm:focus").waitFor();
    await pad.press("back");
    await page.locator(`[data-card="${card}"][aria-pressed=false]:focus`).waitFor();
    await pad.press("confirm");
    await pad.press("confirm");
    await page.locator(`[data-card="${card}"]`).getByText("Sold").waitFor();
    await assertSent(page, { type: "Pick", card });
  },
);

const swapping = {
  ...duel,
  "cardloom.toml": 'title = "Duel"\n[battle]\nopening_hand = 2\nmulligan = true\ncharacter = "knight"',
};

browserTest(
  "a mulligan sends nothing until it is confirmed",
  { game: swapping, from: fight("knight", "bridge"), before: hurried },
  async ({ page }) => {
    const giant = Number(await button(page, /^Giant/).getAttribute("data-piece"));
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await button(page, /^Parry.*To be swapped/).click();
    await button(page, /^Giant/).click();
    await assertAccessible(page);
    await assertSent(page);
    await button(page, "Swap 1").click();
    await button(page, "End turn").waitFor();
    await assertSent(page, { type: "Swap", source: giant }, { type: "Keep" });
  },
);

browserTest("two people share a screen, and neither sees the other's hand", { game: duel }, async ({ page }) => {
  await button(page, "New game").click();
  await button(page, "Two players").click();
  await button(page, /^Gambler/)
    .last()
    .click();
  await button(page, /^Fight$/).click();
  const handOver = async (name, secrets = /Parry|Giant|Storm|Blunder/) => {
    await page.getByRole("heading", { name: new RegExp(name), level: 1 }).waitFor();
    assert.doesNotMatch(await page.locator("body").textContent(), secrets);
    await page.keyboard.press("Enter");
    await page.locator(".battle-mine").getByRole("heading", { name }).waitFor();
  };
  await handOver("Knight");
  await button(page, /^Giant/).waitFor();
  await button(page, "End turn").click();
  await page.locator(".hand-over").waitFor();
  await assertAccessible(page);
  await page.reload();
  await handOver("Gambler");
  await button(page, /^Storm, .*Ready/).click();
  await handOver("Knight", /Parry|Giant|Blunder/);
  await button(page, "Pass").click();
  await dialog(page, "Victory")
    .getByText(/Gambler/)
    .waitFor();
});

test("an offer is answered in the studio's frame", async (t) => {
  const host = await serve(crawl.game, undefined, []);
  t.after(() => host.close());
  const context = await (await browser()).newContext({ reducedMotion: "reduce", viewport: { width: 1280, height: 800 } });
  t.after(() => context.close());
  const faults = faultsOf(context, host);
  const page = await context.newPage();
  await page.goto(`${host.url}studio/`);
  const stage = page.frameLocator('iframe[title="The game"]');
  const atReward = (await repliesOf(crawl)).findIndex(({ view }) => view.mode === "reward");
  const { save } = (await pipe(crawl.game, [...requestsOf(crawl, atReward), { op: "save" }])).at(-1);
  await loadSave(stage, save);
  await button(stage, "Continue").click();
  await stage.locator("[data-card=sweep], [data-card=trip], [data-card=hound]").first().click();
  await button(stage, /^Take$/).click();
  await button(stage, "Your cards: 9 cards in the deck").waitFor();
  assert.deepEqual(faults, []);
});
