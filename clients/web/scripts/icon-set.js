// Writes the outlines from which the loader gives a game the icons that it names.
// With --check it only fails if that file is out of date.
import { readFile, writeFile } from "node:fs/promises";
import { iconNames, outline } from "./icons.js";

const target = new URL("../../../internal/content/looks/icons.txt", import.meta.url);

// In the order of their bytes, since the loader searches by halves.
const text = iconNames
  .toSorted()
  .map((name) => `${name} ${outline(name)}\n`)
  .join("");

if (!process.argv.includes("--check")) await writeFile(target, text);
else if (text !== (await readFile(target, "utf8"))) throw new Error(`${target} is out of date: run node scripts/icon-set.js`);
