import type { News } from "./shapes";

/** All that a game has once it could start. */
export type Playable = Required<Pick<News, "edition" | "game" | "now">> & Pick<News, "retold">;

/** All that the server's feed has told, from the first reading of the files on. */
export type Heard = News & Required<Pick<News, "studio" | "reading">>;
