import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { rounded } from "./icons.js";

const library = await import(new URL("components/index.js", import.meta.resolve("@dicebear/open-peeps")).href);

/** Each fill becomes a class, so that a style sheet colours the drawing. */
const paints = { skin: "skin", clothing: "trim", headContrast: "hair" };

/**
 * @param {string} svg
 * @returns {[paint: string, outline: string][]}
 */
function shapes(svg) {
  const inherited = svg.match(/<g[^>]* fill="([^"]+)"/)?.[1];
  return [...svg.matchAll(/<path[^>]*>/g)].map(([path]) => {
    const fill = path.match(/ fill="([^"]+)"/)?.[1] ?? inherited ?? "#000";
    const paint = fill === "#fff" ? "white" : fill.startsWith("#") ? "ink" : fill;
    return [paint, rounded(path.match(/ d="([^"]+)"/)?.[1] ?? "")];
  });
}

/**
 * Bundles a choice of Open Peeps' parts, a fifth of the library's weight. "peeps:./file.json" reads an object of groups
 * to names of parts, and imports each part's shapes by group and name.
 * @type {import("esbuild").Plugin}
 */
export const peeps = {
  name: "peeps",
  setup(build) {
    build.onResolve({ filter: /^peeps:/ }, ({ path, resolveDir }) => ({
      namespace: "peeps",
      path: join(resolveDir, path.slice("peeps:".length)),
    }));
    build.onLoad({ filter: /./, namespace: "peeps" }, async ({ path }) => {
      /** @type {Record<string, string[]>} */
      const wanted = JSON.parse(await readFile(path, "utf8"));
      const groups = Object.entries(wanted).map(([group, names]) => [
        group,
        Object.fromEntries(names.map((name) => [name, shapes(library[group][name]({}, paints))])),
      ]);
      return { loader: "json", contents: JSON.stringify(Object.fromEntries(groups)) };
    });
  },
};
