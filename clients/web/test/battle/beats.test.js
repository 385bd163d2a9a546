// Whole fights of two games, through the client's reading of events and no browser.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { build } from "esbuild";

const { outputFiles } = await build({
  stdin: { contents: 'export * from "./patch";', resolveDir: "src/battle" },
  bundle: true,
  write: false,
  format: "esm",
});
const { patched } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const picture = ({ players }) =>
  players.map(({ health, energy, statuses, hand, board, slots = [], exile = [] }) => ({
    health: Math.max(0, health),
    energy,
    statuses,
    hand: hand?.map(({ id }) => id),
    board: board.map(({ id, card, countdown, statuses, silenced }) => ({ id, card, countdown, statuses, silenced })),
    slots: slots.map(({ id, card }) => ({ id, card })),
    exile: exile.map(({ id }) => id),
  }));

async function follow(t, game) {
  const engine = spawn(process.env.CARDLOOM_BIN, ["pipe", game]);
  t.after(() => engine.kill());
  const replies = createInterface(engine.stdout)[Symbol.asyncIterator]();
  const ask = async (request) => {
    engine.stdin.write(`${JSON.stringify({ ...request, beats: true })}\n`);
    return JSON.parse((await replies.next()).value);
  };

  const { content } = await ask({ op: "describe" });
  const seen = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const battle = {
      character: content.characters.at(seed % content.characters.length).id,
      encounter: content.encounters.at(seed % content.encounters.length).id,
    };
    let reply = await ask({ op: "start", seed, battle });
    let shown;
    for (let step = 0; ; step++) {
      for (const beat of reply.beats) {
        const { events } = beat;
        for (const { type } of events) seen.add(type);
        if (shown && beat.battle.winner === null) {
          const end = events.reduce((before, event) => patched(before, event, beat.battle, content), shown);
          assert.deepEqual(picture(end), picture(beat.battle), `seed ${seed}, step ${step}: ${JSON.stringify(events)}`);
        }
        shown = beat.battle;
      }
      if (reply.legal.length === 0) break;
      reply = await ask({ op: "act", action: reply.legal[(seed + step * 7) % Math.max(1, reply.legal.length - 1)] });
    }
  }
  assert.ok(seen.size >= 18, `only ${[...seen]} happened, too few to show anything`);
}

for (const game of ["skirmish", "../testdata/armoury"])
  test(`a beat's events lead to the engine's own view in ${game}`, (t) => follow(t, game));
