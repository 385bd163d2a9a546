import type { ComponentChildren } from "preact";
import { stepOf, toneOf } from "../changes";
import { Badge, NumberInput, Select, signed } from "../kit";
import type { Change, Fact, Form } from "../shapes";

/** The facts of the game in play, as each section of the panel reads and changes them. */
export interface Sheet {
  query: string;
  /** That every character has. */
  stats: string[];
  all(kind: string): Fact[];
  /** Those that match the search. */
  found(kind: string): Fact[];
  formOf(name: string): Form | undefined;
  changeOf(fact: Fact): Change | undefined;
  set(outcomes: string): Promise<unknown>;
}

/** Shows what a pillar, a variable or a stat holds, and sets it. */
export function Setter({ fact: { name, value }, sheet, slider }: { fact: Fact; sheet: Sheet; slider?: boolean }) {
  const { names, none, ...range } = sheet.formOf(name) ?? {};
  const set = (to: string | number) => sheet.set(to === none ? `!${name}` : `${name}=${to}`);
  if (names) return <Select label={name} value={value} options={names} onChange={set} />;
  const label = slider ? `Slide ${name}` : name;
  return <NumberInput label={label} slider={slider} value={Number(value)} onChange={set} {...range} />;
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
