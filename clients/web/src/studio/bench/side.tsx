import { Portrait } from "../../art/picture";
import { Badges } from "../../battle/card";
import { labelOf, traitName } from "../../battle/labels";
import { printedCard, type Table } from "../../battle/table";
import type { PositionPlayer } from "../../protocol";
import { plain } from "../../ui/rich";
import { BattleCard } from "../battle-card";
import { Badge, Button, NumberInput, Picker, Select, useStudio } from "../kit";
import { freeId, type Zone } from "./position";
import type { Bench } from "./use-bench";

/** How the table answers the pointer. */
export interface Pointing {
  markOf(id: number): "pointed" | "target" | "chosen" | "ready" | undefined;
  press(id: number): void;
}

interface Props {
  player: number;
  table: Table;
  bench: Bench;
  pointing: Pointing;
}

/** One player's half of the table, with the boards meeting in the middle. */
export function Side(props: Props) {
  const parts = [
    <Fighter key="fighter" {...props} />,
    <div key="piles" class="bench-piles">
      <Pile zone="deck" {...props} />
      <Pile zone="graveyard" {...props} />
    </div>,
    <Laid key="hand" zone="hand" {...props} />,
    <Laid key="board" zone="board" {...props} />,
  ];
  const toAct = props.table.battle.to_act === props.player;
  return (
    <section class="bench-side" aria-label={`Player ${props.player}`} data-to-act={toAct ? "" : undefined}>
      {props.player === 2 ? parts : parts.toReversed()}
    </section>
  );
}

function Fighter({ player, table, bench, pointing }: Props) {
  const { content } = useStudio();
  const [state, fighter] = [table.player(player), table.fighter(player)];
  const set = (change: PositionPlayer) => bench.edit(({ players }) => Object.assign(players[player - 1] ?? {}, change));
  const fighters = [...content.characters, ...content.enemies].map(({ id, name }) => ({ value: id, label: plain(name) }));
  return (
    <div class="s-wrap bench-fighter">
      <button
        type="button"
        class="bench-token bench-portrait"
        aria-label={plain(fighter.name)}
        data-mark={pointing.markOf(player)}
        onClick={() => pointing.press(player)}
      >
        <Portrait id={fighter.id} art={fighter.art} words={[fighter.name]} />
      </button>
      <Select
        bare
        label="Fighter"
        value={state.character}
        options={[{ value: "", label: `Player ${player}` }, ...fighters]}
        onChange={(character) => set({ character })}
      />
      <span class="s-row">
        Health
        <NumberInput
          label="Health"
          min={1}
          value={state.health}
          onChange={(health) => set({ health, max_health: Math.max(health, state.max_health) })}
        />
      </span>
      <span class="s-row">
        Energy
        <NumberInput label="Energy" min={0} value={state.energy} onChange={(energy) => set({ energy })} />
        of
        <NumberInput label="Most energy" min={0} value={state.max_energy} onChange={(max_energy) => set({ max_energy })} />
      </span>
      {table.traits(state).map((trait) => (
        <Badge key={trait.id} tone="info">
          {plain(traitName(trait))}
        </Badge>
      ))}
      <span class="s-spacer" />
      {table.battle.active === player ? (
        <Badge tone="accent">their turn</Badge>
      ) : (
        <Button onClick={() => bench.edit((position) => Object.assign(position, { active: player }))}>Give the turn</Button>
      )}
    </div>
  );
}

function Add({ zone, player, bench }: Props & { zone: Zone }) {
  const { battle_cards } = useStudio().content;
  const options = battle_cards
    .filter(({ type }) => zone !== "board" || type !== "Spell")
    .map(({ id, name }) => ({ value: id, label: plain(name) }));
  const add = (card: string) =>
    bench.edit((position) => {
      const seat = position.players[player - 1] ?? {};
      const [added, held] = [{ id: freeId(position), card }, seat[zone] ?? []];
      seat[zone] = zone === "deck" ? [added, ...held] : [...held, added];
    });
  return <Picker label={zone === "deck" ? "Put on top" : `Add to ${zone}`} options={options} onPick={add} />;
}

function Laid(props: Props & { zone: "hand" | "board" }) {
  const { zone, player, table, pointing } = props;
  return (
    <ul class="bench-zone" data-zone={zone} aria-label={zone}>
      {table.inZone(player, zone).map((piece) => (
        <li key={piece.state.id}>
          <button
            type="button"
            class="bench-token"
            title={plain(piece.printed.text)}
            data-mark={pointing.markOf(piece.state.id)}
            onClick={() => pointing.press(piece.state.id)}
          >
            <span class="sr-only">{plain(labelOf(table, piece.state.id))}</span>
            <BattleCard piece={piece} />
            {zone === "board" && <Badges traits={table.traits(piece.state)} />}
          </button>
        </li>
      ))}
      <li class="bench-add">
        <Add {...props} />
      </li>
    </ul>
  );
}

function Pile(props: Props & { zone: "deck" | "graveyard" }) {
  const { zone, player, table, pointing } = props;
  const cards = table.player(player)[zone] ?? [];
  const nameOf = (card: string) => plain(printedCard(table.content, card).name);
  return (
    <details>
      <summary class="s-clip s-muted">
        {zone === "deck" ? "Deck" : "Graveyard"} {cards.length}
        {cards.length > 0 && `: ${cards.map(({ card }) => nameOf(card)).join(", ")}`}
      </summary>
      <div class="s-wrap">
        {cards.map(({ id, card }) => (
          <button
            key={id}
            type="button"
            class="bench-token bench-chip"
            data-mark={pointing.markOf(id)}
            onClick={() => pointing.press(id)}
          >
            {nameOf(card)}
          </button>
        ))}
        <Add {...props} />
      </div>
    </details>
  );
}
