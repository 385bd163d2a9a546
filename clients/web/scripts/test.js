// Runs the tests under test/, or the files and flags given. Without CARDLOOM_BIN it first builds the client and a binary around it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const scratch = mkdtempSync(join(tmpdir(), "cardloom-web-"));
try {
  let binary = process.env.CARDLOOM_BIN;
  if (!binary) {
    binary = join(scratch, process.platform === "win32" ? "cardloom.exe" : "cardloom");
    await import("./build.js");
    execFileSync("go", ["build", "-o", binary, "../../cmd/cardloom"], { stdio: "inherit" });
  }
  const given = process.argv.slice(2);
  const all = readdirSync("test", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".test.js"));
  const files = given.some((arg) => !arg.startsWith("-")) ? [] : all.map((name) => join("test", name));
  const run = spawnSync(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=2", ...given, ...files], {
    stdio: "inherit",
    env: { ...process.env, CARDLOOM_BIN: binary, CARDLOOM_SCRATCH: scratch, CARDLOOM_HOME: join(scratch, "home") },
  });
  process.exitCode = run.status ?? 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
