import { useEffect, useState } from "preact/hooks";
import { Portrait } from "../art/picture";
import * as icons from "../battle/icons";
import type { Copies, Description, Piles as Lists } from "../protocol";
import type { Shell } from "../shell/pages";
import { Button } from "../ui/button";
import { plain, Rich } from "../ui/rich";
import { t } from "../words";
import { Spread } from "./spread";
import { explained, Terms } from "./terms";

const names = ["deck", "draw", "discard", "exile"] as const;

const sizeOf = (pile: Copies[] = []) => pile.reduce((sum, { count }) => sum + count, 0);

/** The player's deck, and in a fight each of their piles. */
export function Piles({ shell: { game, content }, first = "deck" }: { shell: Shell; first?: keyof Lists }) {
  const [piles, setPiles] = useState<Lists>();
  const [shown, show] = useState(first);
  useEffect(() => void game.session.ask({ op: "piles" }).then((reply) => setPiles(reply?.piles)), [game]);
  if (!piles) return null;
  const offered = names.filter(
    (name) => name === shown || (name === "exile" ? piles.exile?.length : name === "deck" || piles.draw),
  );
  return (
    <>
      <div class="tabs">
        {offered.map((name) => (
          <button key={name} type="button" aria-pressed={name === shown} onClick={() => show(name)}>
            {t(`pile-${name}`)} <b>{sizeOf(piles[name])}</b>
          </button>
        ))}
      </div>
      <Spread key={shown} content={content} cards={piles[shown] ?? []} />
    </>
  );
}

export function fighterOf({ characters }: Description, id = "") {
  return (
    characters.find((character) => character.id === id) ?? { id, name: id, art: "", health: 0, text: "", terms: [], deck: [] }
  );
}

/** A character's rules and the deck that they start with. */
export function Inspected({ content, id }: { content: Description; id: string }) {
  const { art, health, text, terms, deck = [] } = fighterOf(content, id);
  return (
    <>
      <div class="inspected">
        <span class="medallion">
          <Portrait id={id} art={art} />
        </span>
        <div>
          <Rich text={`<b>${t("fight-health", { health })} ${t("battle-deck-count", { n: sizeOf(deck) })}.</b> ${text}`} />
          <Terms traits={explained(content, [], terms)} />
        </div>
      </div>
      <Spread content={content} cards={deck} />
    </>
  );
}

/** Opens a character's deck, before they are chosen. */
export function InspectButton({ shell, id, named }: { shell: Shell; id: string; named?: boolean }) {
  const label = plain(t("deck-of", { name: fighterOf(shell.content, id).name }));
  return (
    <Button class="inspect" icon={icons.cards} aria-label={label} onClick={() => shell.open({ character: id })}>
      {named ? label : t("pile-deck")}
    </Button>
  );
}
