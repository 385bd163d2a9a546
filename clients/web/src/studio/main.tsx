import "./kit/kit.css";
import { render } from "preact";
import { call, listen } from "./api";
import { dress } from "./dress";
import { Frame } from "./frame";
import { toStage } from "./frame/stage-frame";
import type { News } from "./news";

let news: Partial<News> = {};
let dressed: News["game"];
let online = true;
let leaving = false;

function draw(): void {
  const { studio, reading, game } = news;
  if (game && game !== dressed) dress(game);
  dressed = game;
  const root = document.getElementById("app") as HTMLElement;
  if (studio && reading) render(<Frame news={{ ...news, studio, reading }} online={online} />, root);
}

/** A server that was started again has no timeline, and may be another build. It is given the game, and the page is loaded afresh. */
async function handOver(fresh: Partial<News>): Promise<void> {
  leaving = true;
  if (news.now && fresh.game?.id === news.game?.id && fresh.now?.moment === 1) {
    await call("stage", { request: { op: "load", save: news.now.save } }).catch(() => {});
  }
  location.reload();
}

listen<Partial<News>>(
  "feed",
  (fresh) => {
    if (leaving) return;
    if (news.studio && fresh.studio && fresh.studio.instance !== news.studio.instance) return void handOver(fresh);
    news = { ...news, ...fresh };
    const { edition, game, now, retold } = news;
    if (edition && game && now && fresh.now) toStage({ playable: { edition, game, now, retold } });
    // The game has the next frame to itself, and the panels follow.
    requestAnimationFrame(() => setTimeout(draw));
  },
  (connected) => {
    online = connected;
    draw();
  },
);
