// What the battle's tests do to a page, and read from it.
import assert from "node:assert/strict";
import { loadSave } from "../harness.js";
import { pipe } from "../hosts.js";

export const piece = (page, id) => page.locator(`[data-piece="${id}"]`);

export const button = (page, name) => page.getByRole("button", { name });

/** Waits until a card or a fighter is labelled so, and the show is over. */
export async function shows(page, id, label) {
  await piece(page, id).and(page.locator("[aria-busy=false] *")).and(button(page, label)).waitFor();
}

export const labelOf = (page, id) => piece(page, id).locator(".sr-only").textContent();

export const asks = (page, text) => page.locator(".battle-prompt").filter({ hasText: text }).waitFor();

export const focused = (page, id) => piece(page, id).and(page.locator(":focus")).waitFor();

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function load(page, game, requests) {
  await loadSave(page, (await pipe(game, [...requests, { op: "save" }])).at(-1).save);
}

/** For `before`: notes each action on its way to the engine, by either transport. */
export const noteActions = (context) =>
  context.addInitScript(() => {
    window.actions = [];
    const note = (sent) => {
      const action = JSON.stringify(sent ?? "")
        .replaceAll("\\", "")
        .match(/"op":"act","action":(\{[^}]*\})/);
      if (action) window.actions.push(JSON.parse(action[1]));
    };
    const { fetch } = window;
    const { postMessage } = Worker.prototype;
    window.fetch = (url, options) => {
      note(options?.body);
      return fetch(url, options);
    };
    Worker.prototype.postMessage = function (...message) {
      note(message[0]);
      postMessage.apply(this, message);
    };
  });

/** Fails unless exactly these actions were sent since the last call. */
export async function assertSent(page, ...actions) {
  assert.deepEqual(await page.evaluate(() => window.actions.splice(0)), actions);
}

/** Real touches, which Playwright has only as taps. Each call gives the fingers that are down. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...points) =>
    devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
}
