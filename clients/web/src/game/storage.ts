/** One game's corner of localStorage, which a browser may block or fill at any time. */
export class Shelf {
  private readonly prefix: string;

  constructor(game: string) {
    this.prefix = `cardloom:${game}:`;
  }

  read(name: string): string | undefined {
    try {
      return localStorage.getItem(this.prefix + name) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Stores a text, or with none removes what is there. False if the browser refused. */
  write(name: string, text: string | undefined): boolean {
    try {
      if (text === undefined) localStorage.removeItem(this.prefix + name);
      else localStorage.setItem(this.prefix + name, text);
      return true;
    } catch {
      return false;
    }
  }

  /** Calls back when another tab writes. */
  watch(changed: () => void): void {
    addEventListener("storage", (event) => event.key?.startsWith(this.prefix) && changed());
  }
}

const playing = `cardloom:playing:${location.pathname}`;

/** Whether this tab was past the title screen when it was last loaded. */
export function wasPlaying(): boolean {
  try {
    return sessionStorage.getItem(playing) === "true";
  } catch {
    return false;
  }
}

export function rememberPlaying(now: boolean): void {
  try {
    sessionStorage.setItem(playing, String(now));
  } catch {
    // A reload then shows the title screen.
  }
}
