import type { Reply, Request } from "../protocol";

/** The engine as the client sees it, wherever it runs. */
export interface Engine {
  /** A key for storage: the same for each version of a game, and different between games. */
  id: string;
  /** Resolves to a reply of the protocol, in the order asked. Rejects only if the engine cannot be reached, and then the game is as it was. */
  request(request: Request): Promise<Reply>;
  /** Where to find a path that `describe` gave. */
  assetUrl(path: string): string;
}

/** The engine cannot be reached. The message says why, for a player to read. */
export class Unreachable extends Error {}

/** One session of the protocol. `send` throws once the session is lost. */
export interface Session {
  send(request: Request): Promise<Reply>;
}
