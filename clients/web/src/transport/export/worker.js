// The engine's thread. An export puts Go's wasm_exec.js before this file. The first message brings the
// engine and the content, and each later one a request as JSON. Each is answered by {reply} or {error}.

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
    // From bytes, since streaming needs a type that many hosts do not send.
    await go.run(await WebAssembly.instantiate(await WebAssembly.compile(engine), go.importObject));
    fail("the engine stopped");
  } catch (error) {
    fail(error);
  }
};
