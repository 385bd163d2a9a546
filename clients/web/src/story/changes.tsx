import type { GameEvent } from "../protocol";
import { glyphs, Icon } from "../ui/icon";

/**
 * How far each pillar and resource that has changed moved in all: 0 for one that holds a name.
 * The resets of a new reign are no news.
 */
export function changesIn(events: GameEvent[]): Map<string, number> {
  const changes = new Map<string, number>();
  if (events.some(({ type }) => type === "NewReign")) return changes;
  const first = new Map<string, number | string>();
  for (const { type, name = "", from = 0, to = 0, before = from, after = to } of events) {
    if (type !== "PillarChanged" && type !== "ResourceChanged") continue;
    const was = first.get(name) ?? before;
    first.set(name, was);
    if (was === after) changes.delete(name);
    // A variable has at most four decimals, so any more are an error of the subtraction.
    else changes.set(name, typeof after === "number" ? Number((after - Number(was)).toFixed(4)) : 0);
  }
  return changes;
}

/** An arrow and an amount. A new key plays its animation again. A screen reader hears of it in the news. */
export function Change({ by }: { by?: number }) {
  if (!by) return null;
  return (
    <span class={`change ${by > 0 ? "change-rose" : "change-fell"}`} aria-hidden="true">
      <Icon path={by > 0 ? glyphs.up : glyphs.down} />
      {Math.abs(by)}
    </span>
  );
}
