import { call } from "../api";
import { sentence } from "../kit/words";
import type { Address, EditOp as Op } from "../shapes";
import { keyOf } from "./address";
import { heard, Store, thisPage, typedShelf } from "./store";

/** An edit that was refused. It is kept until it is saved or discarded. */
export interface Unsaved {
  id: number;
  label: string;
  ops: Op[];
  why: string;
  /** Somebody else has changed the same value, or taken it away. */
  conflict?: "changed" | "gone";
}

export const unsaved = new Store<Unsaved[]>([]);

/** The last thing that the author is told of an edit. */
export const said = new Store<{ message: string; tone?: "bad" | "info" } | undefined>(undefined);

export const say = (message: string, tone?: "bad" | "info") => said.set({ message: sentence(message), tone });

export const recallUnsaved = () => unsaved.set(JSON.parse(typedShelf().read("unsaved") ?? "[]"));

function keep(edits: Unsaved[]): void {
  // A long paste may be more than the browser will store. It then asks before the page is left.
  const isStored = typedShelf().write("unsaved", JSON.stringify(edits));
  window.onbeforeunload = isStored || edits.length === 0 ? null : (event) => event.preventDefault();
  unsaved.set(edits);
}

export function setAside(label: string, ops: Op[], why: string, conflict?: Unsaved["conflict"]): void {
  const id = Math.max(0, ...unsaved.value.map((edit) => edit.id)) + 1;
  keep([...unsaved.value, { id, label, ops, why, conflict }]);
}

export const discard = (edit: Unsaved) => keep(unsaved.value.filter(({ id }) => id !== edit.id));

/** Those that are kept, but for one that only sets values which some newer operations set again. */
function keptBeside(ops: Op[]): Unsaved[] {
  const setKey = (op: Op) => op.do === "set" && JSON.stringify([keyOf(op.at), op.at.version]);
  const again = new Set(ops.map(setKey).filter(Boolean));
  return unsaved.value.filter((edit) => !edit.ops.every((op) => again.has(setKey(op))));
}

let lastWrite: Promise<unknown> = Promise.resolve();

/** Runs writes in the order in which they were asked for. */
export function inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
  const result = lastWrite.then(write);
  lastWrite = result.catch(() => {});
  return result;
}

type Refusal = Pick<Unsaved, "why" | "conflict">;

async function send(label: string, ops: Op[], insist?: string): Promise<{ made?: Address[]; refusal?: Refusal }> {
  try {
    const { made = [], notes, conflict } = await call("edit/apply", { label, ops, insist, page: thisPage });
    if (conflict) return { refusal: { why: conflict.message, conflict: conflict.gone ? "gone" : "changed" } };
    for (const note of notes ?? []) say(note, "info");
    return { made };
  } catch (error) {
    return { refusal: { why: (error as Error).message } };
  }
}

/** Saves operations as one step of Undo, and gives where their parts now are. If it cannot, it keeps them. */
export const apply = (label: string, ops: Op[]): Promise<Address[] | undefined> =>
  inTurn(async () => {
    const { made, refusal } = await send(label, ops);
    keep(keptBeside(ops));
    if (refusal) setAside(label, ops, refusal.why, refusal.conflict);
    return made;
  });

/** `apply` for a caller that keeps what was typed. Were the edit kept here too, it could be saved twice. */
export const applyOrRefuse = (label: string, ops: Op[]): Promise<void> =>
  inTurn(async () => {
    const { refusal } = await send(label, ops);
    if (refusal) throw new Error(refusal.why);
  });

/** Sends a kept edit again. If the author has been shown another's value, theirs replaces it. */
export const retry = (edit: Unsaved): Promise<void> =>
  inTurn(async () => {
    if (!unsaved.value.includes(edit)) return; // the button was pressed twice
    const { refusal } = await send(edit.label, edit.ops, edit.conflict === "changed" ? edit.why : undefined);
    if (!refusal) return discard(edit);
    if (refusal.why === edit.why) say(`Still not saved: ${refusal.why}`, "bad");
    keep(unsaved.value.map((other) => (other === edit ? { ...edit, conflict: undefined, ...refusal } : other)));
  });

/** Runs a write that has nothing typed to keep, and tells the author how it went. */
export const write = (run: () => Promise<string>): Promise<void> =>
  inTurn(run).then(say, (refusal: Error) => say(refusal.message, "bad"));

export const undo = () => write(async () => `Undid: ${await call("edit/undo", {})}`);
export const redo = () => write(async () => `Redid: ${await call("edit/redo", {})}`);

export const canEdit = () => !heard.value.studio?.bundled;
