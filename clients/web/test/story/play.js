// What a player does, and what they see.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).last();

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export async function newGame(page) {
  await press(page, "New game");
  await page.locator(".stage [data-prompt]").waitFor();
}

export const asked = (page, text) => page.locator("[data-prompt]", { hasText: text }).waitFor();
export const gaugeAt = (page, name, value) =>
  page.locator(`[role=meter][aria-label="${name}"][aria-valuenow="${value}"]`).waitFor();
export const previewing = (page, sign) => page.locator(`.swiped[data-preview="${sign}"]`).waitFor();
export const yearsInPower = (page, n) => page.locator(".bar-date", { hasText: ` ${n} year` }).waitFor();

/** Gives an answer by its button, and waits for whatever takes the card's place. */
export async function answer(page, sign) {
  const card = await page.locator(".deck").elementHandle();
  await page.locator(`.answer[data-sign="${sign}"]`).click();
  await page.waitForFunction((card) => !card.isConnected, card);
}

/** The middle of the card's place, and the point so many card widths to its side. */
export async function grip(page) {
  const { x, y, width, height } = await page.locator(".pile").boundingBox();
  return (widths) => ({ x: x + width * (0.5 + widths), y: y + height / 2 });
}

/** Takes the card with the mouse and moves it, without letting go. */
export async function drag(page, ...offsets) {
  const point = await grip(page);
  await page.mouse.move(point(0).x, point(0).y);
  await page.mouse.down();
  for (const offset of offsets) await page.mouse.move(point(offset).x, point(offset).y);
}

/** Real touches, through the browser's input pipeline. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** What the page has stored under a name such as "save", as text. */
export function stored(page, name) {
  return page.evaluate((name) => Object.entries(localStorage).find(([key]) => key.endsWith(`:${name}`))?.[1], name);
}

/** The signs of the answers that have been played and saved. */
export async function answers(page) {
  return JSON.parse(await stored(page, "save")).trail.flatMap((leg) => leg.actions.map((action) => action.sign));
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await download.path(), "utf8");
}

/** Fails unless all of each element is on the screen, with nothing to scroll to. */
export async function assertFits(page, ...selectors) {
  for (const selector of selectors) {
    const cut = await page.locator(selector).evaluateAll((elements) =>
      elements.map((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const outside = Math.max(-left, -top, right - innerWidth, bottom - innerHeight);
        return Math.max(outside, element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight) > 1;
      }),
    );
    assert.ok(cut.length > 0 && !cut.includes(true), `${selector} is missing or cut off`);
  }
}
