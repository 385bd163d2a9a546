import { Portrait } from "../art/picture";
import { Icon } from "../ui/icon";
import { plain, Rich } from "../ui/rich";
import { t } from "../words";
import { Badges, Gem } from "./card";
import { LifeBar } from "./foe";
import * as icons from "./icons";
import { IntentSign } from "./intent";
import { useStage } from "./stage";
import type { Trait } from "./table";
import { Token } from "./token";

/** Of energy's crystals, and of the backs of the enemy's cards. */
const mostShown = 12;

const counts = {
  held: ["battle-hand-count", icons.hand],
  deck: ["battle-deck-count", icons.deck],
  fatigue: ["battle-fatigue", icons.skull],
} as const;

function Count({ kind, n }: { kind: keyof typeof counts; n: number }) {
  const [word, icon] = counts[kind];
  return (
    <span class={`battle-count battle-${kind}`} role="img" aria-label={t(word, { n })} title={t(word, { n })}>
      <Icon path={icon} />
      {n}
    </span>
  );
}

const piles = { deck: icons.deck, graveyard: icons.tombstone, exile: icons.exile };

/** A pile that the player may look through, as a button that shows its cards. */
function Pile({ kind, id }: { kind: keyof typeof piles; id: number }) {
  const { table, open } = useStage();
  const n = kind === "deck" ? table.player(id).deck_count : table.inZone(id, kind).length;
  const label = t(`battle-${kind}-count`, { n });
  return (
    <button type="button" class={`battle-count battle-${kind}`} title={label} onClick={() => open({ kind, id })}>
      <Icon path={piles[kind]} />
      <span aria-hidden="true">{n}</span>
      <span class="sr-only">{label}</span>
    </button>
  );
}

function Energy({ energy, most }: { energy: number; most: number }) {
  const label = t("battle-energy-of", { n: energy, max: most });
  const pips = Array.from({ length: Math.min(mostShown, Math.max(energy, most)) }, (_, i) => i < energy);
  return (
    <span class="battle-energy" role="img" aria-label={label} title={label}>
      <Icon path={icons.energy} />
      <bdi dir="ltr">
        <b>{energy}</b>/{most}
      </bdi>
      <span class="battle-pips">
        {pips.map((full, i) => (
          <i key={i} data-full={full ? "" : undefined} />
        ))}
      </span>
    </span>
  );
}

function Abilities({ id }: { id: number }) {
  const { table, controls, byTouch, look } = useStage();
  const { abilities, ability_costs } = table.fighter(id);
  return abilities.map((text, index) => {
    const move = controls.movesFrom(id).find((move) => move.type === "Activate" && move.index === index);
    return (
      <button
        key={index}
        type="button"
        class="battle-ability"
        data-reads={id}
        data-state={move && (controls.picked?.includes(move) ? "picked" : "ready")}
        aria-disabled={!move}
        onClick={(click) => {
          if (byTouch(click) || !move) look(id);
          if (move) controls.start(move, byTouch(click));
          else controls.refuse(id, { type: "Activate", source: id, ability: index });
        }}
      >
        <Icon path={icons.star} />
        <span class="battle-ability-name">{t("battle-ability-name")}</span> <Rich text={text} />
        <Gem kind="cost" value={ability_costs[index] ?? 0} />
      </button>
    );
  });
}

/** One side's fighter, with their health, energy, piles and abilities. */
export function Fighter({ id }: { id: number }) {
  const { table, relics } = useStage();
  const player = table.player(id);
  const mine = id === table.me;
  const isRelic = (trait: Trait) => mine && trait.kind === "status" && relics.includes(trait.id);
  const { name, art } = table.fighter(id);
  const { active, winner } = table.battle;
  return (
    <section
      class={`battle-fighter battle-${mine ? "mine" : "theirs"}`}
      aria-label={plain(name)}
      data-active={active === id ? "" : undefined}
      data-fallen={winner !== null && player.health <= 0 ? "" : undefined}
    >
      <Token id={id}>
        <span class="battle-portrait">
          <Portrait id={player.character} art={art} words={[name]} />
        </span>
        {!!player.attack && <Gem kind="attack" value={player.attack} />}
        <IntentSign intent={player.intent} />
      </Token>
      <div class="battle-who">
        <h2>
          <Rich text={name} />
        </h2>
        <LifeBar health={player.health} most={player.max_health} />
      </div>
      <div class="battle-counts">
        <Energy energy={player.energy} most={player.max_energy} />
        <Count kind="held" n={player.hand_count} />
        {mine ? <Pile kind="deck" id={id} /> : <Count kind="deck" n={player.deck_count} />}
        {player.fatigue > 0 && <Count kind="fatigue" n={player.fatigue} />}
        <Pile kind="graveyard" id={id} />
        {!!player.exile?.length && <Pile kind="exile" id={id} />}
      </div>
      <div class="battle-statuses" data-reads={id}>
        <Badges traits={table.traits(player).filter((trait) => !isRelic(trait))} />
      </div>
      <div class="battle-abilities">
        {mine ? (
          <Abilities id={id} />
        ) : (
          Array.from({ length: Math.min(mostShown, player.hand_count) }, (_, i) => <i key={i} class="battle-back" />)
        )}
      </div>
    </section>
  );
}
