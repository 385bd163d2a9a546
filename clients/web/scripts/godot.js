// Writes what the Godot client shares with this one: icons, faces and costumes, tunes, and the wording of the battle log.
// With --check it only fails if that file is out of date.
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { icons } from "./icons.js";
import { peeps } from "./peeps.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const target = "../godot/client/art/shared.json";

const entry = `
  import vocabulary from "icons:./art/vocabulary.json";
  import peeps from "peeps:./art/peeps.json";
  import grave from "icon:crowned-skull";
  import { bust, collars, hats } from "./art/costume";
  import { elements, hues } from "./art/hash";
  import { wardrobe } from "./art/looks";
  import * as battleIcons from "./battle/icons";
  import { ownWords, results } from "./battle/sentences";
  import { tunes } from "./sound/synth";
  import { glyphs } from "./ui/icon";

  const { terms, ...signs } = battleIcons;
  export default {
    signs: { ...glyphs, ...signs, ...terms, grave },
    vocabulary, hues, elements, wardrobe, peeps, bust, collars, hats, results, ownWords,
    tunes: Object.fromEntries(tunes),
  };`;

const { outputFiles } = await build({
  stdin: { contents: entry, resolveDir: "src" },
  write: false,
  bundle: true,
  format: "esm",
  preserveSymlinks: true,
  plugins: [icons, peeps],
});
const { default: shared } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`);

/** @type {(key: string, value: unknown) => unknown} */
const asData = (_, value) => (value instanceof RegExp ? value.source : value instanceof Set ? [...value] : value);
const lines = Object.entries(shared).map(([name, value]) => `"${name}": ${JSON.stringify(value, asData)}`);
const text = `{\n${lines.join(",\n")}\n}\n`;

if (!process.argv.includes("--check")) await writeFile(target, text);
else if (text !== (await readFile(target, "utf8"))) throw new Error(`${target} is out of date: run node scripts/godot.js`);
