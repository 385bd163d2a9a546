import assert from "node:assert/strict";
import { browserTest } from "../harness.js";
import { serve } from "../hosts.js";
import { answer, assertArtOf, counting, playTwice, shows } from "./steps.js";

const served = { game: counting("First"), on: ["serve"] };

async function restart(t, host, game) {
  await host.close();
  const next = await serve(game, new URL(host.url).host);
  t.after(() => next.close());
  return next;
}

browserTest("a page carries on when the server restarts with an edited game", served, async ({ page, host, t }) => {
  await playTwice(page);
  await restart(t, host, counting("Second"));
  await answer(page);
  await shows(page, "Second edition: 3 answers");
});

browserTest("an answer given while the server is down is not played", served, async ({ page, host, t }) => {
  await playTwice(page);
  await host.close();
  await answer(page);
  await page.getByRole("dialog").waitFor();
  await restart(t, host, served.game);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await shows(page, "2 answers");
  await answer(page);
  await shows(page, "3 answers");
});

browserTest("an answer whose reply is lost is played once", served, async ({ page }) => {
  await playTwice(page);
  let lost = false;
  await page.route("**/sessions/*", async (route) => {
    if (lost || route.request().postDataJSON().op !== "act") return route.continue();
    lost = true;
    await route.fetch();
    await route.abort();
  });
  await answer(page);
  await shows(page, "3 answers");
  assert.ok(lost);
});

browserTest("another game on the same port leaves this one's save alone", served, async ({ page, host, t }) => {
  await playTwice(page);
  const other = await restart(t, host, counting("Other", "Another Game"));
  await answer(page);
  await page.getByRole("heading", { name: "Another Game" }).waitFor();
  await restart(t, other, served.game);
  await page.reload();
  await page.getByRole("button", { name: "Continue" }).click();
  await shows(page, "First edition: 2 answers");
});

browserTest(
  "a game's SVG is shown, and runs no script even when opened by itself",
  served,
  async ({ page, context, host, t }) => {
    await playTwice(page);
    await assertArtOf(page, "First");
    const alone = await context.browser().newPage();
    t.after(() => alone.close());
    await alone.goto(`${host.url}art/${encodeURIComponent("café #1.svg")}`);
    assert.deepEqual(await alone.evaluate(() => [document.documentElement.tagName, self.ran]), ["svg", undefined]);
  },
);
