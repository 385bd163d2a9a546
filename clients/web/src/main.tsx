import "./styles/index.css";
import { render } from "preact";
import { setArt } from "./art/assets";
import { BattleScreen } from "./battle";
import type { Description, Reply } from "./protocol";
import { connect } from "./transport";
import { setWords } from "./words";

const engine = await connect();
const { content } = (await engine.request({ op: "describe" })) as { content: Description };
setWords(content);
setArt(content, engine.assetUrl);

async function ask<Added>(request: object) {
  const reply = (await engine.request(request)) as Reply & Added;
  return reply.ok ? reply : undefined;
}

async function play(request: object): Promise<boolean> {
  const reply = await ask({ ...request, beats: true });
  if (!reply) return false;
  const load = async (file?: File) => file && play({ op: "load", save: JSON.parse(await file.text()) });
  render(
    <>
      <BattleScreen
        reply={reply}
        content={content}
        act={(action) => play({ op: "act", action })}
        ask={ask}
        openMenu={() => {}}
        onDone={() => {}}
        again={content.cards ? undefined : () => play({ op: "start" })}
      />
      <input type="file" hidden onChange={(event) => load(event.currentTarget.files?.[0])} />
    </>,
    document.getElementById("app") as HTMLElement,
  );
  return true;
}

await play({ op: "start", seed: new URLSearchParams(location.search).get("seed") ?? "0" });
