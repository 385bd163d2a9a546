import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { exported, pipe, serve } from "./hosts.js";

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const smallPhone = { ...phone, viewport: { width: 320, height: 568 } };
export const desktop = { viewport: { width: 1440, height: 900 } };

/**
 * Chromium renders its address bar's pop-ups for each new context, which costs as much as the page under test. This list
 * replaces Playwright's own, so it also repeats those of its entries that keep the browser quiet and input prompt.
 */
const featuresOff = `WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup SpareRendererForSitePerProcess
  AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter
  NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch ThirdPartyStoragePartitioning`.split(/\s+/);

function launchOptions() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  return {
    executablePath: process.env.CARDLOOM_CHROMIUM ?? onPath.find(existsSync),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      `--disable-features=${featuresOff}`,
    ],
  };
}

let launched;

export function browser() {
  launched ??= chromium.launch(launchOptions());
  return launched;
}

/** A browser with a cache on disk, as a player's has. A private one keeps no file of more than 6.25 MiB. */
export const browserWithProfile = (folder) =>
  chromium.launchPersistentContext(folder, { ...launchOptions(), reducedMotion: "reduce" });

after(async () => (await launched)?.close());

const hosts = { serve, export: exported };

/** For what each transport must be seen to do. The rest of the client cannot tell them apart. */
export const both = Object.keys(hosts);

/**
 * Declares a test against `serve`, or the host that CARDLOOM_HOST names. It fails if the page throws, breaks its content
 * security policy, or asks anything of another origin.
 *
 * Options: `game` (see gamePath); `seed` for new games; `on`, to name the hosts; `device`, Playwright's options for a context,
 * with reduced motion unless it says otherwise; `before(context)`, run before the page opens; `timeout`; and `from`, requests whose
 * result is loaded as a save. Without `from`, the page is at the title screen.
 */
export function browserTest(name, options, body) {
  const {
    game,
    seed = 1,
    device = { viewport: { width: 900, height: 700 } },
    before,
    from,
    timeout = 170_000,
    on = [process.env.CARDLOOM_HOST ?? "serve"],
  } = options;
  for (const kind of on.filter((kind) => kind === (process.env.CARDLOOM_HOST ?? kind))) {
    test(`${name} (${kind})`, { timeout }, async (t) => {
      const host = await hosts[kind](game);
      t.after(() => host.close());
      const context = await (await browser()).newContext({ reducedMotion: "reduce", locale: "en", ...device });
      t.after(() => context.close());
      context.setDefaultTimeout(Number(process.env.CARDLOOM_PATIENCE ?? 60_000));

      const faults = faultsOf(context, host);
      await before?.(context);
      const page = await context.newPage();
      try {
        await page.goto(`${host.url}?seed=${seed}`);
        if (from) {
          await loadSave(page, (await pipe(game, [...from, { op: "save" }])).at(-1).save);
          await page.locator("main.title").waitFor({ state: "detached" });
        }
        await body({ page, context, host, t });
      } finally {
        assert.deepEqual(faults, []);
      }
    });
  }
}

/** A list that grows when a page throws, breaks its content security policy, or asks anything of another origin. */
export function faultsOf(context, host) {
  const faults = [];
  context.on("weberror", (thrown) => faults.push(thrown.error().stack));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(host.url).origin) faults.push(`fetched ${request.url()}`);
  });
  return faults;
}

/** Gives the page a file, as "Load a save" does. */
export async function loadSave(page, save) {
  const buffer = Buffer.from(typeof save === "string" || Buffer.isBuffer(save) ? save : JSON.stringify(save));
  await page.locator("input[type=file]").setInputFiles({ name: "save.json", mimeType: "application/json", buffer });
}

/** Fails on anything that axe-core calls serious or critical. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(createRequire(import.meta.url)("axe-core").source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`)),
    [],
  );
}

/** Plugs in a simulated gamepad. Each change lasts until the page has polled it. */
export async function gamepad(page) {
  await page.evaluate(() => {
    window.pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => {
      window.polled?.();
      return [window.pad];
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  const set = (button, x) =>
    page.evaluate(
      ([button, x]) => {
        for (const [i, state] of window.pad.buttons.entries()) state.pressed = i === button;
        window.pad.axes[0] = x ?? window.pad.axes[0];
        return new Promise((resolve) => {
          window.polled = resolve;
        });
      },
      [button, x],
    );
  const buttons = { confirm: 0, back: 1, x: 2, y: 3, previous: 4, next: 5, menu: 9, up: 12, down: 13, left: 14, right: 15 };
  return {
    lean: (x) => set(-1, x),
    async press(name) {
      await set(buttons[name]);
      await set(-1);
    },
  };
}
