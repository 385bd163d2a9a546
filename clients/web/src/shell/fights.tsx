import laurels from "icon:laurel-crown";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Portrait } from "../art/picture";
import { InspectButton } from "../cards/piles";
import type { Shelf } from "../game/storage";
import type { BattleView, Description, Fight, FighterInfo, GameEvent } from "../protocol";
import { Button } from "../ui/button";
import { glyphs, Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";
import type { Shell } from "./pages";

/** Whether a new game begins with a choice of fights. */
export const hasFights = (content: Description) => !content.story && content.encounters.length > 0;

/** What starts a battle again. */
export function fightOf({ encounter, players: [first, second] }: BattleView): Fight {
  return { character: first.character, ...(encounter ? { encounter } : { versus: second.character }) };
}

// Each fight is a game of its own, so no save can hold this.
const beatenKey = (encounter: string) => `beaten:${encounter}`;

export function noteVictories(shelf: Shelf, events: GameEvent[]): void {
  for (const { type, name, winner } of events)
    if (type === "BattleEnded" && name && winner === 1) shelf.write(beatenKey(name), "yes");
}

/** For a game of battles only: whom to play, and against which encounter or second person. */
export function Fights({ shell }: { shell: Shell }) {
  const { content, view, game } = shell;
  const { characters, encounters } = content;
  const last = view?.battle && fightOf(view.battle);
  const known = (id?: string) => characters.find((character) => character.id === id)?.id;
  const [two, setTwo] = useState(!!known(last?.versus));
  const [fight, setFight] = useState({
    character: known(last?.character) ?? characters[0]?.id ?? "",
    encounter: last?.encounter || (encounters[0]?.id ?? ""),
    versus: known(last?.versus) ?? characters.at(-1)?.id ?? "",
  });
  const option = (field: keyof typeof fight, id: string, fighter: FighterInfo | undefined, words: ComponentChildren) => (
    <button
      type="button"
      class="option option-fighter"
      aria-pressed={fight[field] === id}
      onClick={() => setFight({ ...fight, [field]: id })}
    >
      <span class="medallion">
        <Portrait id={fighter?.id ?? id} art={fighter?.art} />
      </span>
      <span>{words}</span>
      <Icon class="option-check" path={glyphs.check} />
    </button>
  );
  const named = (name: string, detail: string, beaten?: boolean) => (
    <>
      <Rich class="option-name" text={name} /> <Rich class="entry-text" text={detail} />{" "}
      {beaten && (
        <span class="option-beaten">
          <Icon path={laurels} /> {t("fight-beaten")}
        </span>
      )}
    </>
  );
  const people = (field: "character" | "versus") =>
    characters.map((who) => (
      <li key={who.id}>
        {option(field, who.id, who, named(who.name, `${t("fight-health", { health: who.health })} ${who.text}`))}
        <InspectButton shell={shell} id={who.id} />
      </li>
    ));
  const enemies = encounters.map(({ id, name, enemy, boss }) => {
    const who = content.enemies.find((fighter) => fighter.id === enemy);
    const detail = who ? t(boss ? "fight-boss" : "fight-enemy", { name: who.name, health: who.health }) : "";
    return <li key={id}>{option("encounter", id, who, named(name, detail, !!game.shelf.read(beatenKey(id))))}</li>;
  });
  const { character, encounter, versus } = fight;
  return (
    <div class="fights">
      {characters.length > 0 && (
        <div class="tabs">
          {[false, true].map((is) => (
            <button key={is} type="button" aria-pressed={two === is} onClick={() => setTwo(is)}>
              {t(is ? "fight-two" : "fight-one")}
            </button>
          ))}
        </div>
      )}
      <section>
        <h3>{two ? t("battle-player", { number: 1 }) : t("fight-as")}</h3>
        <ul class="options">{people("character")}</ul>
      </section>
      <section>
        <h3>{two ? t("battle-player", { number: 2 }) : t("fight-against")}</h3>
        <ul class="options">{two ? people("versus") : enemies}</ul>
      </section>
      <Button
        word="fight"
        kind="primary"
        class="fight"
        onClick={() => shell.start(two ? { character, versus } : { character, encounter })}
      />
    </div>
  );
}
