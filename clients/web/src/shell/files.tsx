import type { Ref } from "preact";
import type { Session } from "../game/session";
import type { Save } from "../protocol";
import { t } from "../words";

/** The engine refuses a request longer than this, so a larger file is not even read. */
export const largestFile = 32 << 20;

/** It is hidden: a click on `input` asks for a save or a recording. */
export function FilePicker({ input, onPick }: { input: Ref<HTMLInputElement>; onPick(file: File): unknown }) {
  const picked = (box: HTMLInputElement) => {
    if (box.files?.[0]) onPick(box.files[0]);
    box.value = ""; // so that the same file can be picked again
  };
  const accept = ".json,application/json";
  return <input ref={input} type="file" accept={accept} hidden onChange={(event) => picked(event.currentTarget)} />;
}

export function download(title: string, kind: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  link.download = `${words.join("-")}-${kind}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function exportFile(session: Session, kind: "save" | "recording"): Promise<void> {
  const file = kind === "save" ? (await session.ask({ op: "save" }))?.save : await session.recording();
  if (file) download(session.state.content.title, kind, `${JSON.stringify(file)}\n`);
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
  if (file.size > largestFile) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first] = bytes;
  return JSON.parse(new TextDecoder(first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8").decode(bytes));
}
