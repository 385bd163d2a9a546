import { termsOf } from "../battle/reader";
import { asPrinted } from "../battle/table";
import { Terms } from "../cards/terms";
import { WholeCard } from "../cards/whole";
import { useListKeys } from "../input/list-keys";
import { isSecondTap } from "../input/touch";
import type { Description, GameEvent, Spoil } from "../protocol";
import { Prompt } from "../story/prompt";
import { Button } from "../ui/button";
import { Rich } from "../ui/rich";
import { Relic } from "./carried";

/** What was won or given, with each card and relic shown whole. */
export function Spoils({ content, spoils }: { content: Description; spoils: Spoil[] }) {
  return (
    <ul class="spoils">
      {spoils.map(({ text, card, relic }, i) => (
        <li key={i}>
          <Rich class="spoil-text" text={text} />
          {card && (
            <div class="spoil-card">
              <WholeCard content={content} card={card} />
              <Terms traits={termsOf(content, asPrinted(content, 0, card))} />
            </div>
          )}
          {relic && <Relic content={content} id={relic} />}
        </li>
      ))}
    </ul>
  );
}

/** The cards and relics that the story has just given. They stay until the player has seen them. */
export function Gains({ content, events, onDone }: { content: Description; events: GameEvent[]; onDone(): void }) {
  const root = useListKeys();
  const spoils = events.map(({ type, name, text = "" }) => ({ text, [type === "RelicGained" ? "relic" : "card"]: name }));
  return (
    <div ref={root} class="gains">
      <Prompt class="gains-list">
        <Spoils content={content} spoils={spoils} />
      </Prompt>
      <Button word="go-on" kind="primary" data-default onClick={(click) => isSecondTap(click) || onDone()} />
    </div>
  );
}
