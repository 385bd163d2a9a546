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

self.onmessage = async ({ data: { engine, content } }) => {
  try {
    Object.assign(self, { cardloomHost: { content, started, failed: fail } });
    /** @type {Go} */
    const go = new (Reflect.get(self, "Go"))();
    const code = /** @type {BufferSource} */ (decompress(engine));
    await go.run(await WebAssembly.instantiate(await WebAssembly.compile(code), go.importObject));
    fail("the engine stopped");
  } catch (error) {
    fail(error);
  }
};
