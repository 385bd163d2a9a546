import type { Session } from "../game/session";
import type { Save } from "../protocol";
import { t } from "../words";

/** The engine refuses a request longer than this, so a larger file is not even read. */
const largestSave = 32 << 20;

export function download(title: string, kind: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  link.download = `${words.join("-")}-${kind}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function exportSave(session: Session): Promise<void> {
  const reply = await session.ask<"save">({ op: "save" });
  if (reply) download(session.state.content.title, "save", `${JSON.stringify(reply.save)}\n`);
}

export async function exportRecording(session: Session): Promise<void> {
  const recording = await session.recording();
  if (recording) download(session.state.content.title, "recording", `${JSON.stringify(recording)}\n`);
}

/** Loads a save from a file. If it cannot, the player is told why, and the game stays as it was. */
export async function loadFile(session: Session, file: File): Promise<boolean> {
  const parsed = await parse(file).catch(() => undefined);
  if (typeof parsed === "object" && parsed !== null) {
    if (!("steps" in parsed)) return session.load(parsed as Save);
    session.notify(t("file-is-recording", { file: file.name }));
  } else {
    session.notify(t("file-is-no-save", { file: file.name }));
  }
  return false;
}

/** A save that went through an editor or a shell may have come back as UTF-16. The decoder drops a byte-order mark. */
async function parse(file: File): Promise<unknown> {
  if (file.size > largestSave) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first] = bytes;
  return JSON.parse(new TextDecoder(first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8").decode(bytes));
}
