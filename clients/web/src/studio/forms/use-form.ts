import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { useLatest } from "../../input/listen";
import { call, type Input } from "../api";
import { applyOrRefuse, useReading } from "../edits";
import { InSight } from "../kit";
import type { Opened, Tried } from "../shapes";
import { draftOf, follow, idOf, keep, type Target } from "./desk";
import { kinds } from "./kinds";
import { equal, type Fields } from "./shape";

type Change = Input<"forms/try">;

const changeOf = (target: Target, opened: Opened, value: Fields): Change => ({
  ...target,
  key: opened.key,
  in: opened.in,
  before: opened.value,
  after: value,
});

/** What saving a change would do. One question is out at a time, and the next is about whatever has been typed by then. */
function useTried(change: Change | undefined, reading: number) {
  const question = change && JSON.stringify([change, reading]);
  const [answer, setAnswer] = useState<{ to?: string; tried?: Tried; face?: Tried["face"]; error?: string }>({});
  const asking = useRef(false);
  useEffect(() => {
    if (!change || asking.current || answer.to === question) return;
    asking.current = true;
    const hear = (heard: typeof answer) => {
      asking.current = false;
      setAnswer(({ face }) => ({ to: question, face: heard.tried?.face ?? face, ...heard }));
    };
    call("forms/try", change).then(
      (tried) => hear({ tried }),
      (error: Error) => hear({ error: error.message }),
    );
  }, [question, answer]);
  return { ...answer, busy: !!change && answer.to !== question };
}

/** A thing as its file has it, what has been typed over that, and the means to save it. */
export function useForm(target: Target) {
  const [reading, inSight, id] = [useReading(), useContext(InSight), idOf(target)];
  const [read, setRead] = useState<{ opened?: Opened; error?: string }>({});
  const [failure, fail] = useState<string>();
  const [saving, setSaving] = useState(false);
  const [typedAs] = useState(new Map<string, Fields>()); // by shape
  useEffect(() => {
    if (!inSight || saving) return;
    const stop = new AbortController();
    call("forms/open", target, stop).then(
      (opened) => stop.signal.aborted || setRead({ opened }),
      (error: Error) => stop.signal.aborted || setRead({ error: error.message }),
    );
    return () => stop.abort();
  }, [id, target.in, reading, inSight, saving]);

  const draft = draftOf(target);
  const opened = draft?.opened ?? read.opened;
  const value = draft?.value ?? opened?.value;
  const trial = useTried(opened && value && inSight && !saving ? changeOf(target, opened, value) : undefined, reading);
  const latest = useLatest({ target, opened });

  function set(next: Fields) {
    const { target, opened } = latest.current;
    fail(undefined);
    if (opened) keep(target, equal(next, opened.value) ? undefined : { opened, value: next });
  }

  /** Moves a new thing to another file. Its words go with it, and the rules of another format wait for its return. */
  async function moveTo(home: string) {
    const fresh = await call("forms/open", { ...target, key: undefined, in: home });
    if (!opened || !value) return;
    const { [opened.name_key]: name, title, text } = value;
    typedAs.set(opened.shape, value);
    const carried = JSON.parse(JSON.stringify({ ...typedAs.get(fresh.shape), [fresh.name_key]: name, title, text }));
    follow(target, { ...target, in: home }, { opened: fresh, value: carried });
  }

  /** Resolves with the thing's key once it is saved. Unless it is forced, it leaves alone what another has changed. */
  async function save(force = false): Promise<string | undefined> {
    const sent = draftOf(target)?.value ?? value;
    if (!opened || !sent || saving) return undefined;
    setSaving(true);
    try {
      const { ops, key, conflicts, refused } = await call("forms/try", changeOf(target, opened, sent));
      if (refused || (conflicts.length > 0 && !force)) return void fail(refused);
      const name = [kinds[target.kind].one, sent[opened.name_key]].join(" ").trim();
      if (ops.length > 0) await applyOrRefuse(`${opened.key ? "Change" : "Add"} ${name}`, ops);
      const saved: Target = { kind: target.kind, key };
      const fresh = await call("forms/open", saved);
      const typed = draftOf(target)?.value ?? sent;
      setRead({ opened: fresh });
      follow(target, saved, equal(typed, sent) ? undefined : { opened: { ...fresh, value: sent }, value: typed });
      return key;
    } catch (error) {
      return void fail((error as Error).message);
    } finally {
      setSaving(false);
    }
  }

  const isGone = !!opened?.key && !!read.error;
  const problem = failure ?? read.error ?? trial.error;
  return { opened, value, set, save, moveTo, saving, trial, isGone, problem, unsaved: !!draft };
}

export type Form = ReturnType<typeof useForm>;
