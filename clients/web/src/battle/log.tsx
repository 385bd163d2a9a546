import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent, Role } from "../protocol";
import { Rich } from "../ui/rich";
import { t } from "../words";

export interface Line {
  kind: "turn" | Role;
  player: number;
  text: string;
}

export function linesOf(events: GameEvent[]): Line[] {
  const lines: Line[] = [];
  for (const { heading, role, text, player = 0 } of events) {
    if (heading) lines.push({ kind: "turn", player, text: heading });
    if (text && role && role !== "minor") lines.push({ kind: role, player, text });
  }
  return lines;
}

export function Log({ lines, me }: { lines: Line[]; me: number }) {
  const ref = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // A frame later, when a dialog around it has opened.
    const scroller = ref.current?.parentElement;
    requestAnimationFrame(() => scroller?.scrollTo(0, scroller.scrollHeight));
  }, [lines]);
  return (
    <ol ref={ref} class="battle-log">
      {lines.length === 0 && <li>{t("battle-log-empty")}</li>}
      {lines.map(({ kind, player, text }, i) => (
        <li key={i} data-kind={kind} data-side={player === me ? "mine" : "theirs"}>
          <Rich text={text} />
        </li>
      ))}
    </ol>
  );
}
