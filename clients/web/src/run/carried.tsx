import "./run.css";
import { drawingOf } from "../art/assets";
import { Emblem, Portrait } from "../art/picture";
import { LifeBar } from "../battle/foe";
import * as icons from "../battle/icons";
import { statusOf } from "../battle/table";
import { fighterOf } from "../cards/piles";
import { explained, Terms } from "../cards/terms";
import type { Description, GameEvent, Run } from "../protocol";
import type { Shell } from "../shell/pages";
import { Change } from "../story/changes";
import { Icon } from "../ui/icon";
import { plain, Rich } from "../ui/rich";
import { listOf, t } from "../words";

/** Between fights: the health that the player carries. `events` are what has just happened. */
export function CarriedHealth({ shell, run, events }: { shell: Shell; run: Run; events: GameEvent[] }) {
  const { character, health = 0, max_health } = run;
  const change = events.reduce(
    (sum, { type, name, from = 0, to = 0 }) => (type === "HealthChanged" && name === "health" ? sum + to - from : sum),
    0,
  );
  if (!max_health) return null;
  return (
    <span class="carried-health" role="img" aria-label={t("battle-health-of", { n: health, max: max_health })}>
      <span class="medallion">
        <Portrait id={character} art={fighterOf(shell.content, character).art} />
      </span>
      <LifeBar health={health} most={max_health} />
      <Change key={events} by={change} />
    </span>
  );
}

export function DeckButton({ shell, run: { deck_count: n } }: { shell: Shell; run: Run }) {
  const label = `${t("deck")}: ${t("battle-deck-count", { n })}`;
  return (
    <button type="button" class="deck-button" aria-label={label} title={label} onClick={() => shell.open("deck")}>
      <Icon path={icons.cards} />
      <b key={n}>{n}</b>
    </button>
  );
}

function RelicSign({ content, id }: { content: Description; id: string }) {
  const { art } = statusOf(content, id);
  return (
    <span class="medallion relic-sign" style={{ "--ground": drawingOf(art)?.colour }}>
      <Emblem id={id} art={art} />
    </span>
  );
}

/** The relics' signs, as a button that opens their rules. */
export function Relics({ shell: { content, open }, relics }: { shell: Shell; relics: string[] }) {
  if (relics.length === 0) return null;
  const label = plain(t("relics-held", { list: listOf(relics.map((id) => statusOf(content, id).name)) }));
  return (
    <button type="button" class="relics" aria-label={label} title={label} onClick={() => open("relics")}>
      {relics.map((id, i) => (
        <span key={`${id} ${i}`}>
          <RelicSign content={content} id={id} />
        </span>
      ))}
    </button>
  );
}

export function Relic({ content, id }: { content: Description; id: string }) {
  const { name, text, terms = [] } = statusOf(content, id);
  return (
    <div class="relic">
      <RelicSign content={content} id={id} />
      <div>
        <Rich class="card-note-name" text={name} /> <Rich class="relic-text" text={text} />
        <Terms traits={explained(content, [], terms)} />
      </div>
    </div>
  );
}
