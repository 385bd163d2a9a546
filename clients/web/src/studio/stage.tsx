// The game as a player sees it, in a frame of the studio. The server holds the game, and the studio's page says when it has changed.
import { render } from "preact";
import { Link } from "../game/link";
import { speak } from "../game/open";
import { Session } from "../game/session";
import { rememberPlaying, Shelf } from "../game/storage";
import { ignoreHeldEnter } from "../input/keys";
import { preventFlings } from "../input/touch";
import type { Reply, Request, View } from "../protocol";
import { App } from "../shell/app";
import { Sound } from "../sound/sound";
import { call } from "./api";
import { assetUrlIn, dress } from "./dress";
import type { Playable } from "./news";

/** Keeps the stage's saves out of the browser, where the game's own page has its. */
const saves = new Map<string, string>();
const scratch = new Shelf("", () => ({
  getItem: (key) => saves.get(key) ?? null,
  setItem: (key, text) => saves.set(key, text),
  removeItem: (key) => saves.delete(key),
}));

const promptOf = (view?: View) => `${view?.mode} ${view?.card?.key ?? view?.event?.name ?? view?.heroes}`;

class Stage {
  private readonly name = String(Math.random());
  private readonly settings = new Shelf("studio");
  private readonly session: Session;
  private readonly sound = new Sound({}, String, this.settings);
  private lang = "";
  private shown?: Playable;
  /** Good until anything else is asked. */
  private retold?: Playable["retold"];

  constructor({ game }: Playable) {
    const engine = { id: game.id, request: (request: Request) => this.request(request), assetUrl: String };
    this.session = new Session(new Link(engine), scratch, game.content);
  }

  private request(request: Request): Promise<Reply> {
    if (request.op === "language") this.lang = request.lang ?? "";
    else this.retold = undefined;
    if (this.retold?.lang === this.lang) return Promise.resolve(this.retold.reply as Reply);
    return call("stage", { by: this.name, lang: this.lang, request }) as Promise<Reply>;
  }

  async show(next: Playable): Promise<void> {
    const { session, sound, shown } = this;
    const edited = next.edition !== shown?.edition;
    this.shown = next;
    this.retold = next.retold?.revision === next.now.revision ? next.retold : undefined;
    if (edited) {
      dress(next.game);
      sound.setFiles(next.game.content.audio ?? {}, assetUrlIn(next.game));
    }
    const moved = next.now.moment !== shown?.now.moment && next.now.by !== this.name;
    if (moved || (edited && promptOf(next.now.view) !== promptOf(session.state.reply?.view))) {
      await session.catchUp();
      speak(session.state.content);
      rememberPlaying(true);
      // Afresh, so that it leaves the title screen and closes its dialogs.
      render(<App key={next.now.revision} game={{ session, sound, shelf: this.settings }} />, root);
    } else if (edited) {
      // This says the same prompt again in the new words, and keeps a reply that is being read.
      await session.setLanguage(this.lang);
    }
  }
}

/** Each new prompt takes the focus. It must not take it from a panel in which the author is typing. */
function keepFocusOutside(): void {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
}

const root = document.getElementById("app") as HTMLElement;
ignoreHeldEnter();
preventFlings();
keepFocusOutside();

let stage: Stage | undefined;
let latest: Playable | undefined;
let showing = Promise.resolve();
addEventListener("message", ({ origin, source, data }: MessageEvent<{ playable?: Playable } | null>) => {
  const playable = origin === location.origin && source === parent && data?.playable;
  if (!playable) return;
  stage ??= new Stage(playable);
  latest = playable;
  // What has been overtaken while it waited is never shown.
  showing = showing.then(() => (playable === latest ? stage?.show(playable) : undefined)).catch(reportError);
});
