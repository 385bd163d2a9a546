import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { assertAccessible, browserTest, desktop, gamepad, phone } from "../harness.js";
import { position } from "./games.js";
import { asks, assertSent, button, centre, focused, noteActions, piece, shows } from "./table.js";

const game = fileURLToPath(new URL("../../../testdata/armoury", import.meta.url));

const at = (mine, theirs, device = desktop) => ({
  game,
  device,
  before: noteActions,
  from: position({ character: "smith", energy: 9, ...mine }, { character: "thief", ...theirs }),
});

const focusOn = (page, name) => button(page, name).and(page.locator(":focus")).waitFor();

browserTest(
  "a place is chosen by click, by drag and by keys, and before any target",
  at({ hand: ["archer", "shade", "scribe"], board: ["rat", "ox"] }),
  async ({ page }) => {
    await shows(page, 3, /Ready/);
    await piece(page, 3).click();
    await asks(page, "Choose a place for Archer.");
    await assertAccessible(page);
    await button(page, "Play Archer, between Rat and Ox").click();
    await shows(page, 2, /Target$/);
    await assertSent(page);
    await piece(page, 2).click();
    await shows(page, 2, /Health 29/);
    await assertSent(page, { type: "PlayCard", source: 3, target: 2, place: 2 });

    const [x, y] = await centre(piece(page, 6));
    await page.mouse.move(...(await centre(piece(page, 4))));
    await page.mouse.down();
    await page.mouse.move(x - 200, y, { steps: 3 });
    await asks(page, "Choose a place for Shade.");
    await page.mouse.up();
    await shows(page, 4, /^Shade, Creature, Attack 2.*Stealth/);
    await assertSent(page, { type: "PlayCard", source: 4, place: 1 });

    await piece(page, 5).press("Enter");
    await focusOn(page, "left of Shade");
    await page.keyboard.press("ArrowLeft");
    await focusOn(page, "right of Ox");
    await page.keyboard.press("Enter");
    await shows(page, 5, /^Scribe, Creature, Attack 1/);
    await assertSent(page, { type: "PlayCard", source: 5, place: 5 });
  },
);

browserTest(
  "a gamepad chooses an option and aims it, and attacks with the player",
  at({ hand: ["fork"], board: ["axe"] }, { board: ["snare"] }),
  async ({ page }) => {
    await shows(page, 4, /^Axe, Weapon, Attack 3, Durability 2/);
    await shows(page, 5, /^A hidden card, Field$/);
    assert.equal(await page.getByText("Snare").count(), 0);
    const pad = await gamepad(page);
    await pad.press("next");
    await focused(page, 3);
    await pad.press("confirm");
    await focusOn(page, "Strike for 3.");
    await pad.press("confirm");
    await asks(page, "Choose a target for Fork.");
    await pad.press("back");
    await focusOn(page, "Strike for 3.");
    await pad.press("confirm");
    await focused(page, 2);
    await pad.press("confirm");
    await shows(page, 1, /Attack 3, Drain. Can attack$/);
    await focused(page, 1);
    await pad.press("confirm");
    await focused(page, 2);
    await pad.press("confirm");
    await shows(page, 4, /Durability 1/);
    await page.locator(".battle-chronicle").getByText("Snare is revealed").waitFor();
    const chose = { type: "ChooseOption", option: 0, target: 2 };
    await assertSent(page, { type: "PlayCard", source: 3 }, chose, { type: "Attack", source: 1, target: 2 });
  },
);

browserTest("a finger reads an offered card before it takes it", at({ hand: ["seek"] }, {}, phone), async ({ page }) => {
  await shows(page, 3, /Ready/);
  await piece(page, 3).tap();
  await button(page, "Play Seek").tap();
  const offered = page.locator(".battle-tray [data-state]");
  await offered.nth(2).waitFor();
  await assertAccessible(page);
  await offered.nth(1).tap();
  await assertSent(page, { type: "PlayCard", source: 3 });
  await button(page, /^Choose /).tap();
  await page.locator("[aria-busy=false] .battle-hand li").waitFor();
  await assertSent(page, { type: "ChooseOption", option: 1 });
});

browserTest(
  "costs, counters, silence, exile and a keyword's own name are shown",
  at({ hand: ["hush", "hex", "surge", "gust", "recall"], board: ["scribe", "snare"] }, { board: ["ox"] }),
  async ({ page }) => {
    await shows(page, 3, /^Hush, Spell, Cost 1/);
    await shows(page, 5, /^Surge, Spell, Costs all energy/);
    await shows(page, 9, /^Snare, Field, Hidden/);
    await shows(page, 10, /Taunt$/);
    await piece(page, 3).click();
    await piece(page, 10).click();
    await shows(page, 10, /Health 5, Silenced$/);
    await shows(page, 6, /Counter 1/);
    await piece(page, 4).click();
    await piece(page, 10).click();
    await shows(page, 10, /^Rat/);
    await button(page, "1 card in exile").click();
    await page.getByRole("dialog").getByRole("button", { name: /^Hex/ }).waitFor();
    await page.keyboard.press("Escape");
    await piece(page, 7).click();
    await shows(page, 4, /^Hex.*Target$/);
  },
);
