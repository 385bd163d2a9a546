import { useEffect, useState } from "preact/hooks";
import { call, type Result } from "../api";
import type { EditOp as Op } from "../shapes";
import { thisPage, useReading } from "./store";

type Trial = Result<"edit/try">;

/** What the checker would say of some edits, which are not saved. A newer question cancels the older. */
export function useTrial(ops: Op[] | undefined) {
  const question = JSON.stringify([ops, useReading()]);
  const [answer, setAnswer] = useState<{ trial?: Trial; refused?: string }>({});
  useEffect(() => {
    if (!ops) return setAnswer({});
    const stop = new AbortController();
    const { signal } = stop;
    const hear = (trial: Trial) => signal.aborted || setAnswer({ trial });
    // Its progress is the first findings.
    call("edit/try", { ops, page: thisPage }, { signal, onProgress: hear }).then(
      hear,
      (error: Error) => signal.aborted || setAnswer({ refused: error.message }),
    );
    return () => stop.abort();
  }, [question]);
  const { trial, refused } = ops ? answer : {};
  return { findings: trial?.findings ?? [], others: trial?.others ?? [], refused };
}
