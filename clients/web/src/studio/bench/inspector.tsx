import { Trash2, X } from "lucide";
import { printedCard, type Table } from "../../battle/table";
import type { Position, PositionCard } from "../../protocol";
import { plain, Rich } from "../../ui/rich";
import { Button, Check, Field, IconButton, NumberField, Section, Select } from "../kit";
import { placedIn, type Zone, zones } from "./position";
import type { Bench } from "./use-bench";

/** The chosen card or fighter: what it does, and for a card all that a position can say of it. */
export function Inspector({ id, table, bench, close }: { id: number; table: Table; bench: Bench; close(): void }) {
  const placed = bench.standing?.position && placedIn(bench.standing.position, id);
  const about = placed ? printedCard(table.content, placed.card.card) : table.about(id);
  if (!about) return null;
  return (
    <Section title={plain(about.name)} aside={<IconButton icon={X} label="Close" onClick={close} />}>
      <div class="bench-inspector">
        {about.text && <Rich text={about.text} />}
        {placed && <Editor card={placed.card} zone={placed.zone} table={table} bench={bench} />}
      </div>
    </Section>
  );
}

function Editor({ card, zone, table, bench }: { card: PositionCard; zone: Zone; table: Table; bench: Bench }) {
  const printed = printedCard(table.content, card.card);
  const set = (change: Partial<PositionCard>) =>
    bench.edit((position) => Object.assign(placedIn(position, card.id)?.card ?? {}, change));
  const moveTo = (to?: Zone) => (position: Position) => {
    const found = placedIn(position, card.id);
    found?.list.splice(found.list.indexOf(found.card), 1);
    if (found && to) found.seat[to] = [found.card, ...(found.seat[to] ?? [])];
  };
  const keywords = card.keywords ?? printed.keywords;
  const number = (label: string, field: "attack" | "health" | "countdown", min: number) => {
    const onChange = (n: number) => set({ [field]: n, max_health: undefined });
    return <NumberField label={label} min={min} value={card[field] ?? printed[field]} onChange={onChange} />;
  };
  const flag = (label: string, field: "fresh" | "attacked" | "silenced") =>
    zone === "board" && <Check label={label} checked={!!card[field]} onChange={(is) => set({ [field]: is })} />;
  const isCreature = printed.type === "Creature";
  const isWeapon = printed.slot === "weapon";
  return (
    <>
      <div class="s-wrap">
        {(isCreature || isWeapon) && number("Attack", "attack", 0)}
        {isWeapon && number("Durability", "health", 1)}
        {isCreature && number("Health", "health", 1)}
        {printed.countdown > 0 && number("Countdown", "countdown", 0)}
        <Field label="Zone">
          <Select label="Zone" value={zone} options={zones} onChange={(to) => bench.edit(moveTo(to as Zone))} />
        </Field>
        <Button label="Remove" icon={Trash2} onClick={() => bench.edit(moveTo())} />
      </div>
      {isCreature && (
        <div class="s-wrap bench-checks">
          {table.content.keywords.map(({ id, name }) => (
            <Check
              key={id}
              label={name}
              checked={keywords.includes(id)}
              onChange={(has) => set({ keywords: has ? [...keywords, id] : keywords.filter((other) => other !== id) })}
            />
          ))}
          {flag("Just arrived", "fresh")}
          {flag("Has attacked", "attacked")}
          {flag("Silenced", "silenced")}
        </div>
      )}
    </>
  );
}
