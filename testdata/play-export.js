// node play-export.js SITE REQUESTS: runs an export's own worker, engine and content, and prints a reply for each line of requests.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { runInThisContext } = require("node:vm");

const [site, requests] = process.argv.slice(2);
const manifest = JSON.parse(readFileSync(join(site, "game.json"), "utf8"));
const read = (part) => readFileSync(join(site, manifest[part]));

const ask = (data) =>
  new Promise((resolve, reject) => {
    globalThis.postMessage = ({ reply, error }) => (error ? reject(new Error(error)) : resolve(reply));
    globalThis.onmessage({ data });
  });

(async () => {
  globalThis.self = globalThis;
  runInThisContext(read("worker").toString());
  await ask({ engine: read("engine"), content: read("content") });
  for (const request of readFileSync(requests, "utf8").split("\n")) console.log(await ask(request));
})();
