import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { call, type Input, type Result, type Route } from "../api";
import { InSight, useStudio } from "./studio";

export interface Answer<Value> {
  /** The last that came, which stays while the next is awaited. */
  value?: Value;
  error?: string;
  busy: boolean;
}

/** Asks a route, and again when the input changes, the game is edited, or `also` changes. With no input it asks nothing. */
export function useAnswer<R extends Route>(route: R, input: Input<R> | undefined, also?: unknown): Answer<Result<R>> {
  const question = JSON.stringify([route, input, also, useStudio().edition]);
  const inSight = useContext(InSight);
  const [answer, setAnswer] = useState<{ to?: string; value?: Result<R>; error?: string }>({});
  const answered = useRef(answer.to);
  answered.current = answer.to;
  useEffect(() => {
    if (!inSight || !input || answered.current === question) return;
    const stop = new AbortController();
    call(route, input, stop).then(
      (value) => stop.signal.aborted || setAnswer({ to: question, value }),
      (error: Error) => stop.signal.aborted || setAnswer(({ value }) => ({ to: question, value, error: error.message })),
    );
    return () => stop.abort();
  }, [question, inSight]);
  return { value: answer.value, error: input && answer.error, busy: !!input && answer.to !== question };
}

/** useAnswer for a question about the game in play, which is asked again after each move. */
export function usePlayAnswer<R extends Route>(route: R, input: Input<R> | undefined): Answer<Result<R>> {
  return useAnswer(route, input, useStudio().now.revision);
}

/** useState that outlasts a reload of the page, where the browser allows. */
export function useKept<Value>(name: string, usual: Value): [Value, (value: Value) => void] {
  const key = `cardloom-studio:${name}`;
  const [value, setValue] = useState<Value>(() => {
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? "");
    } catch {
      return usual;
    }
  });
  const keep = (next: Value) => {
    setValue(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next));
    } catch {
      // It then lasts as long as the page.
    }
  };
  return [value, keep];
}
