import { browserTest, desktop } from "../harness.js";
import { duel, position } from "./games.js";
import { button, piece, shows } from "./table.js";

const keyword = { id: "Moonlit", name: "Moonlit", text: "It shines.", art: "no-such-icon", frame: "halo" };
const event = { type: "Eclipse", subject: 3, player: 1, role: "result", text: "The moon hides." };

/** Stands in for a later engine, in which a card that is played becomes another, with a new keyword. */
const later = (context) =>
  context.route("**/sessions/*", async (route) => {
    const reply = await (await route.fetch()).json();
    reply.content?.keywords.push(keyword);
    for (const { events, battle } of reply.beats ?? []) {
      const [card] = battle.players[0].board;
      if (card) events.push(event);
      if (card) Object.assign(card, { card: "giant", keywords: [keyword.id] });
    }
    await route.fulfill({ json: reply });
  });

browserTest(
  "a picture with the name of a keyword's icon does not replace it",
  { game: { ...duel, "art/shield.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>' }, from: position({ board: ["wall"] }) },
  async ({ page }) => {
    await piece(page, 3).locator('[data-frames="shield"] .battle-badge svg').waitFor();
  },
);

browserTest(
  "an event and a keyword that are new to the client are shown",
  { game: duel, from: position({ hand: ["wolf"] }), device: desktop, before: later, on: ["serve"] },
  async ({ page }) => {
    await page.locator("[aria-busy=false]").and(page.locator(".battle")).waitFor();
    await button(page, /^Wolf/).click();
    await shows(page, 3, /^Giant.*Moonlit/);
    await page.locator(".battle-chronicle").getByText("The moon hides.").waitFor();
    await piece(page, 3).hover();
    await page.locator(".battle-reader").getByText("It shines.").waitFor();
  },
);
