import assert from "node:assert/strict";
import { assertAccessible, browserTest, gamepad, phone } from "../harness.js";
import { duel, position } from "./games.js";
import { asks, assertSent, button, centre, fingers, focused, noteActions, piece, shows } from "./table.js";

const [me, enemy, spark, mill, giant, wolf, witch, theirWall, theirGiant] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const from = position(
  { hand: ["spark", "mill", "giant"], board: ["wolf", "witch"], health: 20, energy: 6 },
  { board: ["wall", "giant"] },
);
const options = { game: duel, from, before: noteActions };

const playSpark = (target) => ({ type: "PlayCard", source: spark, target });
const playMill = { type: "PlayCard", source: mill };
const attackWall = { type: "Attack", source: wolf, target: theirWall };

browserTest("a mouse aims by drag and by click, and every way of cancelling sends nothing", options, async ({ page }) => {
  const drag = async (id, ...to) => {
    await page.mouse.move(...(await centre(piece(page, id))));
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
  };
  const atRest = async (saying = "Healer’s turn.") => {
    await asks(page, saying);
    assert.equal(await page.locator(".battle-arrow, [data-carried], [data-dragging]").count(), 0);
  };
  await shows(page, spark, /Spark, Spell, Cost 1. Ready/);
  await shows(page, giant, /Giant, .*Health 9$/);
  const wall = await centre(piece(page, theirWall));

  await drag(spark, ...wall);
  await page.locator(".battle-arrow[visibility=visible]").waitFor();
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await atRest();

  await drag(wolf, ...(await centre(piece(page, theirGiant)))); // the wall guards it
  await page.mouse.up();
  await atRest(/Guard/);

  for (const id of [spark, mill]) {
    await drag(id, -40, 200); // out of the window
    await page.mouse.up();
    await atRest();
  }

  await piece(page, spark).click();
  await shows(page, enemy, /^Ogre.*Target$/);
  await piece(page, theirWall).click({ button: "right" });
  await atRest();
  await piece(page, wolf).click();
  await piece(page, enemy).click();
  await asks(page, "Ogre. A Guard is in the way.");
  await button(page, "Cancel").click();
  await atRest();
  await assertSent(page);

  await drag(wolf, ...wall);
  await page.mouse.up();
  await shows(page, theirWall, /Health 1 of 4/);
  await shows(page, wolf, /Health 2$/);
  await piece(page, spark).click();
  await piece(page, enemy).click();
  await shows(page, enemy, /Health 28 of 30/);
  await drag(mill, 100, 400);
  await page.mouse.up();
  await shows(page, mill, /Mill, Field, Countdown 3, Supply 1/);
  await assertSent(page, attackWall, playSpark(enemy), playMill);
});

browserTest(
  "a finger reads, aims by tap and by drag, and a second one cancels",
  { ...options, device: phone },
  async ({ page }) => {
    await shows(page, spark, /Ready/);
    const touch = await fingers(page);
    const [card, wall] = [await centre(piece(page, spark)), await centre(piece(page, theirWall))];

    await touch("Start", wall);
    await page.getByRole("dialog").getByText("Enemies must attack it").waitFor(); // held
    await touch("End");
    await button(page, "Close").tap();

    await touch("Start", card);
    await touch("Move", wall);
    await asks(page, "Choose a target for Spark.");
    await touch("Start", wall, [20, 300]);
    await touch("End");
    await asks(page, "Healer’s turn.");

    await piece(page, mill).tap();
    await page.locator(".battle-reader").getByText("It adds that much energy").waitFor();
    await assertAccessible(page);
    await assertSent(page);
    await button(page, "Play Mill").tap();
    await shows(page, mill, /Mill, Field, Countdown/);

    await touch("Start", await centre(piece(page, wolf)));
    await touch("Move", wall);
    await touch("End");
    await shows(page, theirWall, /Health 1 of 4/);
    await piece(page, spark).tap();
    await piece(page, theirWall).tap();
    await piece(page, theirWall).waitFor({ state: "detached" });
    await assertSent(page, playMill, attackWall, playSpark(theirWall));
  },
);

browserTest("keys and a gamepad reach every move, and keep the focus", options, async ({ page }) => {
  const press = (key) => page.keyboard.press(key);
  await shows(page, spark, /Ready/);
  await press("ArrowRight");
  await focused(page, spark);
  await press("Enter");
  await focused(page, enemy);
  await press("Escape");
  await focused(page, spark);
  await assertSent(page);

  await page.keyboard.down("Enter");
  await focused(page, enemy);
  await page.keyboard.down("Enter"); // held, so it must not also choose the target
  await page.keyboard.up("Enter");
  await press("ArrowLeft");
  await focused(page, theirGiant);
  await page.locator(".battle-reader").getByText("Too dear.").waitFor();
  await press("Enter");
  await shows(page, theirGiant, /Health 7 of 9/);
  await focused(page, mill);
  await assertSent(page, playSpark(theirGiant));

  const pad = await gamepad(page);
  await pad.press("next");
  await pad.press("next");
  await focused(page, witch);
  await pad.press("confirm");
  await asks(page, "What does Witch do?");
  await pad.press("back");
  await focused(page, witch);
  await pad.press("confirm");
  await pad.press("next");
  await pad.press("confirm");
  await focused(page, theirWall);
  await pad.press("right");
  await pad.press("confirm");
  await shows(page, theirGiant, /Attack 7, .*Cursed 2/);
  await button(page, /restore 3 health/).focus();
  await pad.press("confirm");
  await shows(page, me, /Health 23 of 30/);
  await assertSent(
    page,
    { type: "Activate", source: witch, ability: 0, target: theirGiant },
    { type: "Activate", source: me, ability: 0 },
  );
});

browserTest(
  "cards are chosen from a deck and from a graveyard, and a hint lights its move",
  { ...options, from: position({ hand: ["seek", "raise"], deck: ["wall", "storm"] }, { graveyard: ["wolf"] }) },
  async ({ page }) => {
    const [seek, raise, storm, theirWolf] = [3, 4, 6, 7];
    const tray = page.getByRole("list", { name: "Cards to choose from" });
    await piece(page, raise).click();
    await tray.getByText("Enemy’s graveyard").waitFor();
    await tray.getByRole("button", { name: /^Wolf.*Target$/ }).click();
    await page.getByRole("list", { name: "Ogre’s board" }).locator(piece(page, theirWolf)).waitFor();

    await shows(page, seek, /Ready/);
    await piece(page, seek).click();
    await asks(page, "Choose 1 card for Seek.");
    assert.equal(await tray.getByRole("button").count(), 2);
    await assertAccessible(page);
    await tray.getByRole("button", { name: /Storm/ }).click();
    await shows(page, storm, /Storm, .*Ready/);
    await page.evaluate(() => window.actions.splice(0));

    await button(page, "Hint").click();
    await asks(page, /Hint: Play Storm\..*That wins the fight\./);
    await piece(page, storm).and(page.locator("[data-hinted]")).waitFor();
    await assertSent(page);
  },
);
