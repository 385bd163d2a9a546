import { Portrait } from "../art/picture";
import { Icon } from "../ui/icon";
import { plain, Rich } from "../ui/rich";
import { t } from "../words";
import { Badges, Gem } from "./card";
import * as icons from "./icons";
import { useStage } from "./stage";
import { me } from "./table";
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

const piles = { graveyard: icons.tombstone, exile: icons.exile };

/** A pile that lies open, as a button that shows its cards. */
function Pile({ kind, id }: { kind: keyof typeof piles; id: number }) {
  const { table, open } = useStage();
  const n = table.inZone(id, kind).length;
  const label = t(`battle-${kind}-count`, { n });
  return (
    <button type="button" class="battle-count" title={label} onClick={() => open({ kind, id })}>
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
        onClick={(click) => (move ? controls.start(move, byTouch(click)) : look(id))}
      >
        <Icon path={icons.star} />
        <Rich text={text} />
        <Gem kind="cost" value={ability_costs[index] ?? 0} />
      </button>
    );
  });
}

/** One side's fighter, with their health, energy, piles and abilities. */
export function Fighter({ id }: { id: number }) {
  const { table } = useStage();
  const player = table.player(id);
  const { name, art } = table.fighter(id);
  const { active, winner } = table.battle;
  return (
    <section
      class={`battle-fighter battle-${id === me ? "mine" : "theirs"}`}
      aria-label={plain(name)}
      data-active={active === id ? "" : undefined}
      data-fallen={winner !== null && player.health <= 0 ? "" : undefined}
    >
      <Token id={id}>
        <span class="battle-portrait">
          <Portrait id={player.character} art={art} words={[name]} />
        </span>
        {!!player.attack && <Gem kind="attack" value={player.attack} />}
        <Gem kind="health" value={Math.max(0, player.health)} />
      </Token>
      <div class="battle-who">
        <h2>
          <Rich text={name} />
        </h2>
        <span class="battle-life" style={{ "--part": Math.max(0, player.health) / Math.max(1, player.max_health) }} />
      </div>
      <div class="battle-counts">
        <Energy energy={player.energy} most={player.max_energy} />
        <Count kind="held" n={player.hand_count} />
        <Count kind="deck" n={player.deck_count} />
        {player.fatigue > 0 && <Count kind="fatigue" n={player.fatigue} />}
        <Pile kind="graveyard" id={id} />
        {!!player.exile?.length && <Pile kind="exile" id={id} />}
      </div>
      <div class="battle-statuses" data-reads={id}>
        <Badges traits={table.traits(player)} />
      </div>
      <div class="battle-abilities">
        {id === me ? (
          <Abilities id={id} />
        ) : (
          Array.from({ length: Math.min(mostShown, player.hand_count) }, (_, i) => <i key={i} class="battle-back" />)
        )}
      </div>
    </section>
  );
}
