import { linesOf } from "../../battle/log";
import type { Table } from "../../battle/table";
import type { Action } from "../../protocol";
import { plain } from "../../ui/rich";
import { Note, Section, useFirst } from "../kit";
import type { BenchAnswer } from "../shapes";
import { sourceOf } from "./position";

/** Lights on the table what an action is about, while its button is pointed at or has the focus. */
export const pointsAt = (action: Action | undefined, point: (action?: Action) => void) => ({
  onPointerEnter: () => point(action),
  onPointerLeave: () => point(),
  onFocus: () => point(action),
  onBlur: () => point(),
});

interface Props {
  standing: BenchAnswer;
  table: Table;
  chosen: number;
  play(action: Action): void;
  point(action?: Action): void;
}

/** What can be played: by the chosen card if it can do anything, and else by all. */
export function Moves({ standing: { legal, battle }, table, chosen, play, point }: Props) {
  const own = legal.filter(({ action }) => chosen && sourceOf(action) === chosen);
  const ending = ({ action }: (typeof legal)[number]) => Number(action.type === "EndTurn");
  const [shown, more] = useFirst(own.length > 0 ? own : legal.toSorted((a, b) => ending(b) - ending(a)), 6);
  if (battle.to_act === null) {
    return (
      <Section title="The battle is over">
        <Note>{battle.winner ? `${plain(table.name(battle.winner))} has won.` : "It is a draw."}</Note>
      </Section>
    );
  }
  const asked = battle.window ?? battle.choosing;
  return (
    <Section title={`To act: ${plain(table.name(battle.to_act))}`} count={own.length || legal.length}>
      {asked && <Note>{plain(asked.text)}</Note>}
      <ul class="bench-moves">
        {shown.map(({ action, words }) => (
          <li key={JSON.stringify(action)}>
            <button type="button" onClick={() => play(action)} {...pointsAt(action, point)}>
              {plain(words)}
            </button>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}

/** The moves so far, the last first and in full. */
export function Log({ standing: { played, events }, table }: Pick<Props, "standing" | "table">) {
  const [shown, more] = useFirst(played.toReversed(), 8);
  if (played.length === 0) return null;
  return (
    <Section title="Played" count={played.length}>
      <ol class="bench-log">
        {shown.map(({ player, words }, i) => (
          <li key={played.length - i}>
            <span class="s-muted">{plain(table.name(player))}:</span> {plain(words)}
            {i === 0 && (
              <p class="s-muted">
                {linesOf(events.slice(0, 200))
                  .map(({ text }) => plain(text))
                  .join(" ")}
              </p>
            )}
          </li>
        ))}
      </ol>
      {more}
    </Section>
  );
}
