import { type Engine, Unreachable } from "./engine";
import { openOverHttp } from "./http";
import { LastingGame } from "./lasting";

export { type Engine, Unreachable };

/** Reaches the engine that `game.json` names, in a session of this page's own. */
export async function connect(): Promise<Engine> {
  const response = await fetch("game.json", { cache: "no-cache" });
  const manifest: { id: string } = await response.json();
  const game = new LastingGame(openOverHttp);
  await game.connect();
  return {
    id: manifest.id,
    request: (request) => game.request(request),
    assetUrl: (path) => path.split("/").map(encodeURIComponent).join("/"),
  };
}
