import { useLayoutEffect, useRef } from "preact/hooks";

type Handlers = { [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => unknown };

/** A value as of the last render, for code that outlives one. */
export function useLatest<T>(value: T): { current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Gives events to the handlers of the last render, while the component is mounted. */
export function useEvents(handlers: Handlers, { on = window as EventTarget, capture = false } = {}): void {
  const latest = useLatest(handlers as Record<string, EventListener>);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of Object.keys(handlers)) {
      on.addEventListener(type, (event) => latest.current[type]?.(event), { signal: listening.signal, capture });
    }
    return () => listening.abort();
  }, [on]);
}
