import assert from "node:assert/strict";
import { assertAccessible, both, browserTest } from "../harness.js";
import { realm } from "./games.js";
import { answer, answers, asked, button, gaugeAt, newGame, press } from "./play.js";

const spoken = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dir}`);
const date = (page) => page.locator(".bar-date").textContent();
const face = (page) => page.locator(".figure").innerHTML();
const choose = (page, code) => page.locator(`.option[lang=${code}]`).click();

browserTest("switching language keeps the game, and is remembered", { game: realm, on: both }, async ({ page }) => {
  await newGame(page);
  await answer(page, -1);
  const before = await face(page);
  await press(page, "Menu", "Language");
  await choose(page, "pl");
  await page.getByRole("dialog", { name: "Język" }).waitFor({ state: "detached" });
  await button(page, "Nowa gra").waitFor();
  // What has no translation is in the source language.
  await press(page, "Continue");
  await asked(page, "Podnieść podatek?");
  assert.deepEqual([await spoken(page), await face(page)], ["pl ltr", before]);

  const dates = [await date(page)];
  for (let year = 2; year <= 5; year++) {
    await answer(page, -1);
    dates.push(await date(page));
  }
  assert.deepEqual(dates, ["1: 1 rok", "2: 2 lata", "3: 3 lata", "4: 4 lata", "5: 5 lat"]);

  await page.reload();
  await asked(page, "Podnieść podatek?");
  await press(page, "Menu", "Język");
  await choose(page, "ar");
  await button(page, "New game").waitFor();
  await page.locator(".page-language").waitFor({ state: "detached" });
  await press(page, "Continue");
  await asked(page, "هل نرفع الضريبة؟");
  assert.equal(await spoken(page), "ar rtl");
  await assertAccessible(page);

  // Right is yes in every language, for the card as for its buttons.
  const [no, yes] = await Promise.all([-1, 1].map((sign) => page.locator(`.answer[data-sign="${sign}"]`).boundingBox()));
  assert.ok(no.x < yes.x);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await gaugeAt(page, "Gold", 65);
  assert.equal((await answers(page)).length, 6);
});

browserTest("a first visit is in the browser's language", { game: realm, device: { locale: "pl-PL" } }, async ({ page }) => {
  await press(page, "Nowa gra");
  await asked(page, "Podnieść podatek?");
});
