import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import svgpath from "svgpath";

/** @type {Record<string, {body: string}>} */
const all = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons;

export const iconNames = Object.keys(all);

/**
 * The outline of one of game-icons, on whole points of its 512 grid, which halves its weight.
 * @param {string} name
 */
export function outline(name) {
  const body = all[name]?.body;
  if (!body) throw new Error(`game-icons has no icon named "${name}"`);
  return [...body.matchAll(/ d="([^"]+)"/g)].map((path) => rounded(path[1] ?? "")).join("");
}

/** @param {string} path */
export function rounded(path) {
  return svgpath(path).unarc().abs().round(0).rel().round(0).toString();
}

/**
 * Bundles only the icons in use. "icon:crown" imports one outline. "icons:./file.json" reads an object of icon names to
 * words, and imports a list of [name, outline, words].
 * @type {import("esbuild").Plugin}
 */
export const icons = {
  name: "icons",
  setup(build) {
    build.onResolve({ filter: /^icon:/ }, ({ path }) => ({ namespace: "icon", path: path.slice("icon:".length) }));
    build.onLoad({ filter: /./, namespace: "icon" }, ({ path }) => ({ loader: "text", contents: outline(path) }));

    build.onResolve({ filter: /^icons:/ }, ({ path, resolveDir }) => ({
      namespace: "icons",
      path: join(resolveDir, path.slice("icons:".length)),
    }));
    build.onLoad({ filter: /./, namespace: "icons" }, async ({ path }) => {
      const words = JSON.parse(await readFile(path, "utf8"));
      const imports = Object.keys(words).map((name, i) => `import i${i} from "icon:${name}";`);
      const rows = Object.keys(words).map((name, i) => `["${name}", i${i}, ${JSON.stringify(words[name])}]`);
      return { contents: `${imports.join("")} export default [${rows.join()}];` };
    });
  },
};
