import "./cards.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { rarityName, typeName } from "../battle/labels";
import { termsOf } from "../battle/reader";
import { asPrinted, statusOf } from "../battle/table";
import type { Description } from "../protocol";
import { Rich } from "../ui/rich";
import { t } from "../words";
import { explained, Terms } from "./terms";
import { WholeCard, WholeRelic } from "./whole";

export interface Entry {
  card: string;
  /** It is this relic, and no card. */
  relic?: string;
  count?: number;
  /** What is pinned to the card, such as its price. */
  label?: ComponentChildren;
  dimmed?: boolean;
}

interface Props {
  content: Description;
  cards: Entry[];
  /** With this, pressing a card chooses it. */
  onChoose?(card: string, click: MouseEvent): void;
  chosen?: string;
  /** What is said of the card that is looked at, in place of its own terms. */
  note?(card: string): ComponentChildren;
}

/** Cards side by side, and under them what the one that is looked at names. */
export function Spread({ content, cards, onChoose, chosen, note }: Props) {
  const [pointed, point] = useState<string>();
  const noteId = useId();
  if (cards.length === 0) return <p class="empty">{t("battle-graveyard-empty")}</p>;
  const looked = cards.find(({ card }) => card === (pointed ?? chosen))?.card;
  return (
    <div class="spread">
      <ul class="spread-cards" data-many={cards.length > 5 ? "" : undefined} style={{ "--count": cards.length }}>
        {cards.map(({ card, relic, count = 1, label, dimmed }, i) => (
          <li key={`${card} ${i}`}>
            <button
              type="button"
              data-card={card}
              data-key={i + 1}
              data-looked={card === looked ? "" : undefined}
              data-dimmed={dimmed ? "" : undefined}
              aria-pressed={onChoose && card === chosen}
              aria-describedby={card === looked ? noteId : undefined}
              onPointerEnter={({ pointerType }) => pointerType === "mouse" && point(card)}
              onPointerLeave={() => chosen && point(undefined)}
              onFocus={() => point(card)}
              onBlur={() => chosen && point(undefined)}
              onClick={(click) => {
                point(card);
                onChoose?.(card, click);
              }}
            >
              {relic ? <WholeRelic content={content} id={relic} /> : <WholeCard content={content} card={card} />}
              {count > 1 && <span class="spread-count">×{count}</span>}
              {label && <span class="spread-label">{label}</span>}
            </button>
          </li>
        ))}
      </ul>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section id={noteId} class="spread-note" aria-label={t("battle-details")} tabIndex={0}>
        {looked ? (
          (note?.(looked) ?? <CardNote content={content} card={looked} />)
        ) : (
          <p class="spread-aside">{t("card-point")}</p>
        )}
      </section>
    </div>
  );
}

/** What a card's face has no room for: the meaning of what it names, and its flavour. */
export function CardNote({ content, card, children }: { content: Description; card: string; children?: ComponentChildren }) {
  const piece = asPrinted(content, 0, card);
  const { name, flavor, rarity } = piece.printed;
  const traits = termsOf(content, piece);
  return (
    <div class="card-note">
      <p>
        <Rich class="card-note-name" text={name} />{" "}
        <span class="spread-aside">
          {[typeName(piece), rarityName(rarity)].filter(Boolean).join(" · ")}
          {children}
        </span>
      </p>
      <Terms traits={traits} />
      {flavor && <Rich class="spread-aside card-note-flavor" text={flavor} />}
    </div>
  );
}

export function RelicNote({ content, id }: { content: Description; id: string }) {
  const { name, terms = [] } = statusOf(content, id);
  return (
    <div class="card-note">
      <p>
        <Rich class="card-note-name" text={name} /> <span class="spread-aside">{t("relic-meaning")}</span>
      </p>
      <Terms traits={explained(content, [], terms)} />
    </div>
  );
}
