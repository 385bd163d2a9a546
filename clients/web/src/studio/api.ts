// The routes of internal/host/studio. They are private to a build, so nothing here allows for another version.
import type { Routes } from "./shapes";

export type Route = keyof Routes;
/** The server takes a field that is left out as empty. */
export type Input<R extends Route> = Partial<Routes[R]["input"]>;
export type Result<R extends Route> = Routes[R]["result"];

/** The server understood, and said no. */
export class Declined extends Error {}

export interface CallOptions<Progress> {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Asks the server. A long call reports its progress, and stops when the signal is aborted. */
export async function call<R extends Route, Progress = never>(
  route: R,
  input: Input<R>,
  { signal, onProgress }: CallOptions<Progress> = {},
): Promise<Result<R>> {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`api/${route}`, { method: "POST", headers, body: JSON.stringify(input), signal });
    if (!response.ok || !response.body) throw new Declined(await response.text());
    for await (const line of linesOf(response.body)) {
      const said = JSON.parse(line);
      if ("result" in said) return said.result;
      if ("error" in said) throw new Declined(said.error);
      onProgress?.(said.progress);
    }
  } catch (error) {
    if (error instanceof Declined || signal?.aborted) throw error;
  }
  throw new Error("The server does not answer. Is cardloom serve still running?");
}

async function* linesOf(body: ReadableStream<BufferSource>): AsyncGenerator<string> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { done, value } = await reader.read();
    if (done) return;
    const lines = value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/**
 * Hears a stream of events, and whether it is connected. A browser allows six connections to one server, so a page that
 * is out of sight gives its own up. The first event after that brings it up to date.
 */
export function listen<News>(url: string, hear: (news: News) => void, connected: (now: boolean) => void = () => {}): void {
  let source: EventSource | undefined;
  const follow = () => {
    source?.close();
    source = document.hidden ? undefined : new EventSource(url);
    source?.addEventListener("open", () => connected(true));
    source?.addEventListener("error", () => connected(false));
    source?.addEventListener("message", ({ data }) => hear(JSON.parse(data)));
  };
  document.addEventListener("visibilitychange", follow);
  follow();
}
