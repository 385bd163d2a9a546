import { setArt } from "../art/assets";
import { applyTheme } from "../art/theme";
import type { GameNews } from "./shapes";

/** Where a picture or a sound is. The address changes with the file, so that the page fetches it again. */
export function assetUrlIn({ stamps }: GameNews): (path: string) => string {
  return (path) => `../${path.split("/").map(encodeURIComponent).join("/")}?${stamps[path] ?? ""}`;
}

/** Gives the page an edition's pictures and colours, in place of the last one's. */
export function dress(game: GameNews): void {
  document.documentElement.style.cssText = "";
  document.documentElement.classList.remove("has-backdrop");
  setArt(game.content, assetUrlIn(game));
  applyTheme(game.content.theme ?? {});
}
