// The engine's thread. An export puts Go's wasm_exec.js before this file. The first message brings the
// engine and the content, and each later one a request as JSON. Each is answered by {reply} or {error}.
import { decompress } from "fzstd";

/** @typedef {{ importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void> }} Go */

/** @param {unknown} error */
const fail = (error) => postMessage({ error: String(error) });

/** @param {(request: string) => string | undefined} serve */
function started(serve) {
  self.onmessage = ({ data }) => {
    try {
      // Go returns nothing if it panics.
      const reply = serve(data);
      if (reply === undefined) fail("the engine stopped");
      else postMessage({ reply });
    } catch (error) {
      fail(error);
    }
  };
  postMessage({ reply: "" });
}

/**
 * Undoes `inSteps` of internal/host/export, in place. The first line says which operands are written as steps.
 * @param {Uint8Array} data
 */
function addUpSteps(data) {
  const lineEnd = data.indexOf(10);
  const code = data.subarray(lineEnd + 1);
  /** @type {({ after: Uint8Array, size: number, place: number } | undefined)[]} */
  const byFirstByte = new Array(256).fill(undefined);
  for (const { after, size, place } of JSON.parse(new TextDecoder().decode(data.subarray(0, lineEnd)))) {
    const bytes = Uint8Array.from(atob(after), (letter) => letter.charCodeAt(0));
    byFirstByte[bytes[0] ?? 0] = { after: bytes, size, place };
  }
  const last = new Uint8Array(8);
  for (let at = 0; at < code.length; at++) {
    const counter = byFirstByte[code[at] ?? 0];
    if (!counter) continue;
    let matched = 1;
    while (matched < counter.after.length && code[at + matched] === counter.after[matched]) matched++;
    if (matched < counter.after.length) continue;
    at += matched;
    for (let i = 0; i < counter.size; i++) {
      code[at + i] = last[counter.place + i] = (code[at + i] ?? 0) + (last[counter.place + i] ?? 0);
    }
    at += counter.size - 1;
  }
  return code;
}

self.onmessage = async ({ data: { engine, content } }) => {
  try {
    Object.assign(self, { cardloomHost: { content, started, failed: fail } });
    /** @type {Go} */
    const go = new (Reflect.get(self, "Go"))();
    const code = /** @type {BufferSource} */ (addUpSteps(decompress(engine)));
    await go.run(await WebAssembly.instantiate(await WebAssembly.compile(code), go.importObject));
    fail("the engine stopped");
  } catch (error) {
    fail(error);
  }
};
