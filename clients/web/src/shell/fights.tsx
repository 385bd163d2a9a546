import { useState } from "preact/hooks";
import { Portrait } from "../art/picture";
import type { Description, Fight, FighterInfo } from "../protocol";
import { Button } from "../ui/button";
import { glyphs, Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";

/** For a game of battles only: whom to play, and against whom. */
export function Fights({ content, last, onFight }: { content: Description; last?: Fight; onFight(fight: Fight): void }) {
  const [fight, setFight] = useState({
    character: last?.character || (content.characters[0]?.id ?? ""),
    encounter: last?.encounter || (content.encounters[0]?.id ?? ""),
  });
  const option = (field: keyof typeof fight, id: string, name: string, detail: string, fighter?: FighterInfo) => (
    <li key={id}>
      <button
        type="button"
        class="option option-fighter"
        aria-pressed={fight[field] === id}
        onClick={() => setFight({ ...fight, [field]: id })}
      >
        <span class="medallion">
          <Portrait id={fighter?.id ?? id} art={fighter?.art} />
        </span>
        <span>
          <Rich class="option-name" text={name} /> <Rich class="entry-text" text={detail} />
        </span>
        <Icon class="option-check" path={glyphs.check} />
      </button>
    </li>
  );
  return (
    <div class="fights">
      <section>
        <h3>{t("fight-as")}</h3>
        <ul class="options">
          {content.characters.map((who) =>
            option("character", who.id, who.name, `${t("fight-health", { health: who.health })} ${who.text}`, who),
          )}
        </ul>
      </section>
      <section>
        <h3>{t("fight-against")}</h3>
        <ul class="options">
          {content.encounters.map(({ id, name, enemy, boss }) => {
            const who = content.enemies.find((fighter) => fighter.id === enemy);
            const facts = { name: who?.name ?? enemy, health: who?.health ?? 0 };
            return option("encounter", id, name, t(boss ? "fight-boss" : "fight-enemy", facts), who);
          })}
        </ul>
      </section>
      <Button word="fight" kind="primary" class="fight" onClick={() => onFight(fight)} />
    </div>
  );
}
