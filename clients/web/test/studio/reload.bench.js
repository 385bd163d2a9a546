// npm test -- test/studio/reload.bench.js
// On a deck of 1,000 cards: the time from saving a file to the frame that shows it, against `cardloom check`; and memory.
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Desk } from "./desk.js";
import { table, thousand } from "./games.js";

const reloads = Number(process.env.CARDLOOM_RELOADS ?? 500);
/** The watcher's, in internal/host/studio/watch.go. */
const pause = 40;

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const clock = () => performance.timeOrigin + performance.now();

/** Runs in the game's frame. It leaves a promise of when a text is next drawn. */
function watchFor(text) {
  window.drawn = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.body.textContent.includes(text)) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.timeOrigin + performance.now()));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

test("from saving to seeing", { timeout: 1_800_000 }, async (t) => {
  const desk = await Desk.open({ [table]: thousand() });
  t.after(() => desk.close());
  await desk.asked("Edition 0?");
  const frame = desk.page.frame({ url: /stage/ });
  const tools = await desk.context.newCDPSession(desk.page);
  const [seeing, checking] = [[], []];

  for (let n = 1; n <= reloads; n++) {
    const text = thousand(`Edition ${n}?`);
    await frame.evaluate(watchFor, `Edition ${n}?`);
    await desk.save(table, text);
    const saved = clock();
    seeing.push((await frame.evaluate(() => window.drawn)) - saved);
    await desk.page.waitForTimeout(100); // for the findings, and the panel
    if (n % 10 === 0) {
      const began = clock();
      execFileSync(process.env.CARDLOOM_BIN, ["check", desk.folder]);
      checking.push(clock() - began);
    }
    if (n % (reloads / 5) === 0) {
      await tools.send("HeapProfiler.collectGarbage");
      const page = (await tools.send("Runtime.getHeapUsage")).usedSize / 2 ** 20;
      const server = Number(execFileSync("ps", ["-o", "rss=", "-p", String(desk.host.pid)])) / 2 ** 10;
      t.diagnostic(`after ${n} reloads the server holds ${server.toFixed(1)} MiB, and the page's heap ${page.toFixed(1)} MiB`);
    }
  }
  const [seen, checked] = [median(seeing), median(checking)];
  t.diagnostic(`medians: saving to seeing ${seen.toFixed(0)} ms, of which ${pause} is the pause; check ${checked.toFixed(0)} ms`);
  t.diagnostic(`beyond the pause, a reload takes ${((seen - pause) / checked).toFixed(2)} times as long as check`);
});
