import type { ComponentChildren } from "preact";
import { stepOf, toneOf } from "../changes";
import { Badge, signed } from "../kit";
import type { Change, Fact } from "../shapes";

/** The facts of the game in play, as each section of the panel reads and changes them. */
export interface Sheet {
  query: string;
  /** That every character has. */
  stats: string[];
  all(kind: string): Fact[];
  /** Those that match the search. */
  found(kind: string): Fact[];
  changeOf(fact: Fact): Change | undefined;
  set(outcomes: string): Promise<unknown>;
}

/** What an input needs to show a fact that is a number, and to set it. */
export function editing({ name, value }: Fact, sheet: Sheet) {
  return { label: name, value: Number(value), onChange: (to: number) => sheet.set(`${name}=${to}`) };
}

/** What the last move did to a fact, if anything. */
export function Moved({ change }: { change?: Change }) {
  if (!change) return null;
  const step = stepOf(change);
  return <Badge tone={toneOf(change)}>{step !== undefined ? signed(step) : change.from ? `was ${change.from}` : "new"}</Badge>;
}

export function Row({ name, change, children }: { name: ComponentChildren; change?: Change; children?: ComponentChildren }) {
  return (
    <li class="state-row" data-changed={change && ""}>
      <span class="state-name">
        <span class="s-clip">{name}</span>
        <Moved change={change} />
      </span>
      {children}
    </li>
  );
}
