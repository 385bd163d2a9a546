import { printedCard } from "../../battle/table";
import type { Action, BattleView, Description, Position } from "../../protocol";
import { useAnswer, useKept, useStudio } from "../kit";
import type { BenchBattle } from "../shapes";

/** How many plays and edits can be taken back. */
const remembered = 200;

export const emptyPosition: Position = { active: 1, players: [{ energy: 5 }, { max_energy: 5 }] };

/** An empty table, but for one card in hand and the energy for it. */
export function holding(content: Description, card: string): Position {
  const energy = Math.max(5, printedCard(content, card).cost);
  return { active: 1, players: [{ energy, hand: [{ id: 3, card }] }, { max_energy: energy }] };
}

const hasStatuses = ({ players }: BattleView) =>
  players.some((player) => [player, ...player.board].some(({ statuses }) => Object.keys(statuses).length > 0));

/** The battle on the bench, and the ways to change it. */
export function useBench() {
  const { game, content, tell, move } = useStudio();
  const usual: BenchBattle = { fight: content.encounters.length > 0 ? {} : { position: emptyPosition }, seed: 1, actions: [] };
  const [history, setHistory] = useKept<BenchBattle[]>(`bench:${game.id}`, [usual]);
  const bout = history.at(-1) ?? usual;
  const { value: standing, error, busy } = useAnswer("bench", bout);
  const begin = (next: BenchBattle) => setHistory([...history.slice(-remembered), { renamed: game.renamed, ...next }]);
  return {
    bout,
    standing,
    error,
    busy,
    begin,
    undo: history.length > 1 ? () => setHistory(history.slice(0, -1)) : undefined,
    play(...actions: Action[]): void {
      if (standing && !busy) begin({ ...bout, actions: [...standing.played.map(({ action }) => action), ...actions] });
    },
    /** Changes the position as it now stands. One that the rules refuse is not taken. */
    async edit(change: (position: Position) => void): Promise<void> {
      if (!standing?.position) return tell("Answer the question that is being asked first.", "bad");
      const position = structuredClone(standing.position);
      change(position);
      const next = { fight: { position }, renamed: game.renamed, seed: bout.seed, actions: [] };
      if (!(await move("bench", next))) return;
      if (hasStatuses(standing.battle)) {
        tell("A position has no place for statuses, so they are gone. Undo brings them back.");
      }
      begin(next);
    },
  };
}

export type Bench = ReturnType<typeof useBench>;
