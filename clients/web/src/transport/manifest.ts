/** game.json, which internal/host/site writes. */
export type Manifest = { id: string; transport: "http" } | ExportManifest;

export interface ExportManifest {
  id: string;
  transport: "wasm";
  worker: string;
  engine: string;
  content: string;
  /** Of the engine and the content together, in bytes. */
  size: number;
  /** A hash of each picture and sound, by its path. */
  assets: Record<string, string>;
}

/** An export's start.js has read it already, and a second reading could be of another version. */
export async function readManifest(): Promise<Manifest> {
  return Reflect.get(window, "cardloomManifest") ?? (await fetchFile("game.json")).json();
}

export async function fetchFile(url: string): Promise<Response> {
  const response = await fetch(url).catch((cause) => {
    throw new Error(`${url} could not be loaded.`, { cause });
  });
  if (!response.ok) throw new Error(`${url} could not be loaded: error ${response.status}.`);
  return response;
}
