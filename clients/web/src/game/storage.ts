/** One game's corner of the browser's storage, which it may block or fill at any time. */
export class Shelf {
  private readonly prefix: string;

  constructor(
    game: string,
    private readonly area: () => Pick<Storage, "getItem" | "setItem" | "removeItem"> = () => localStorage,
  ) {
    this.prefix = `cardloom:${game}:`;
  }

  read(name: string): string | undefined {
    try {
      return this.area().getItem(this.prefix + name) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Stores a text, or with none removes what is there. False if the browser refused. */
  write(name: string, text: string | undefined): boolean {
    try {
      if (text === undefined) this.area().removeItem(this.prefix + name);
      else this.area().setItem(this.prefix + name, text);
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

const tab = new Shelf("playing", () => sessionStorage);

/** Whether this tab was past the title screen when it was last loaded. */
export const wasPlaying = () => tab.read(location.pathname) === "true";

export const rememberPlaying = (now: boolean) => void tab.write(location.pathname, String(now));
