import type { Shelf } from "../game/storage";
import { synthesize } from "./synth";

const musicVolume = 0.6;
const gestures = ["pointerup", "keydown", "click", "gamepadconnected"];

/** A game's audio. Browsers allow none before the player has touched the page, so music waits for that. */
export class Sound {
  muted: boolean;
  private files = new Map<string, string>();
  private readonly music = Object.assign(new Audio(), { loop: true, volume: musicVolume });
  private wanted: string | undefined;
  private loaded: string | undefined;
  private allowed = false;

  constructor(
    paths: Record<string, string>,
    assetUrl: (path: string) => string,
    private readonly shelf: Shelf,
  ) {
    this.setFiles(paths, assetUrl);
    this.muted = shelf.read("muted") === "true";
    const allow = () => {
      this.allowed = true;
      this.follow();
    };
    for (const type of gestures) addEventListener(type, allow, { capture: true });
    document.addEventListener("visibilitychange", () => this.follow());
  }

  setFiles(paths: Record<string, string>, assetUrl: (path: string) => string): void {
    this.files = new Map(Object.entries(paths).map(([cue, path]) => [cue, assetUrl(path)]));
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    this.shelf.write("muted", String(muted));
    this.follow();
  }

  /** Plays a cue once: the game's file, or else a sound of ours if there is one of that name. */
  play(cue: string): void {
    if (this.muted || !this.allowed) return;
    const url = this.files.get(cue);
    if (url) new Audio(url).play().catch(ignore);
    else synthesize(cue);
  }

  /** Loops a cue until another is asked for. One with no file is silence. */
  loop(cue: string): void {
    this.wanted = this.files.get(cue);
    this.follow();
  }

  private follow(): void {
    if (!this.wanted || this.muted || !this.allowed || document.hidden) {
      this.music.pause();
      return;
    }
    if (this.loaded !== this.wanted) this.music.src = this.loaded = this.wanted;
    if (this.music.paused) this.music.play().catch(ignore);
  }
}

/** A file that the browser cannot or may not play is no reason to stop the game. */
function ignore(): void {}
