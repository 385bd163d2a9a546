// Writes dist/. The same sources and lock file give the same bytes, so CI can rebuild it and compare.
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { credits } from "./credits.js";
import { icons } from "./icons.js";
import { peeps } from "./peeps.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const { outputFiles } = await build({
  entryPoints: { app: "src/main.tsx" },
  outdir: "dist",
  write: false,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox121", "safari16.5"],
  loader: { ".woff2": "file" },
  assetNames: "fonts/[name]",
  preserveSymlinks: true,
  legalComments: "none",
  plugins: [icons, peeps],
});

// Only now, so that a failed build leaves the last good one.
await rm("dist", { recursive: true, force: true });
await cp("public", "dist", { recursive: true });
await mkdir("dist/fonts");
await writeFile("dist/credits.txt", await credits());
for (const file of outputFiles) await writeFile(file.path, file.contents);
