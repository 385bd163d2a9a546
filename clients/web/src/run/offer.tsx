import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Emblem } from "../art/picture";
import { CardNote, type Entry, RelicNote, Spread } from "../cards/spread";
import { WholeCard } from "../cards/whole";
import { useGamepad } from "../input/gamepad";
import { useKeys } from "../input/keys";
import { useListKeys } from "../input/list-keys";
import { isSecondTap } from "../input/touch";
import type { Action, Description, Offer, OfferedCard } from "../protocol";
import { Prompt } from "../story/prompt";
import { announce } from "../ui/announce";
import { Button } from "../ui/button";
import { glyphs, Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";

interface Props {
  content: Description;
  offer: Offer;
  /** Whether the cards are the player's own, and so have a count. */
  own: boolean;
  act(action: Action): void;
}

/** A reward, a shop, or the deck to remove from or to upgrade. A card is chosen and then confirmed, so that it can be read first. */
export function OfferScene({ content, offer, own, act }: Props) {
  const root = useListKeys();
  const confirm = useRef<HTMLDivElement>(null);
  const [choice, choose] = useState<{ card: string; byKeys: boolean }>();
  const about = (id?: string) => offer.cards.find(({ card }) => card === id);
  /** With nothing else to do, it need not be chosen. */
  const only = offer.cards.length === 1 && !offer.leave ? offer.cards[0] : undefined;
  const chosen = only ?? about(choice?.card);

  useLayoutEffect(() => {
    if (chosen?.refusal) announce(chosen.refusal.text);
    else if (choice?.byKeys) confirm.current?.querySelector<HTMLElement>(".offer-confirm")?.focus();
  }, [choice]);
  function putDown(): boolean {
    root.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    choose(undefined);
    return !!chosen && !only;
  }
  useKeys((key) => key === "Escape" && putDown());
  useGamepad({ press: (button) => button === "back" && putDown() });

  const entryOf = ({ card, relic, owned, price, sold, caption, refusal }: OfferedCard): Entry => ({
    card,
    relic,
    count: own ? owned : 1,
    dimmed: !!refusal,
    label: sold
      ? caption
      : offer.purse && (
          <>
            <Emblem id={offer.purse.name} art={offer.purse.art} />
            <span aria-hidden="true">{price ?? 0}</span>
            <span class="sr-only">{caption}</span>
          </>
        ),
  });
  function note(card: string) {
    const { relic, upgrade, owned = 0, refusal } = about(card) ?? {};
    return (
      <>
        {refusal && <Rich class="offer-refusal" text={refusal.text} />}
        {relic ? (
          <RelicNote content={content} id={relic} />
        ) : upgrade ? (
          <div class="offer-upgrade">
            <WholeCard content={content} card={card} />
            <Icon path={glyphs.right} />
            <span class="sr-only">{t("card-becomes")}</span>
            <WholeCard content={content} card={upgrade} />
            <CardNote content={content} card={upgrade} />
          </div>
        ) : (
          <CardNote content={content} card={card}>
            {owned > 0 && ` · ${t("card-owned", { n: owned })}`}
          </CardNote>
        )}
      </>
    );
  }
  const ready = chosen && !chosen.refusal;
  return (
    <div ref={root} class="offer" data-upgrades={offer.cards.some(({ upgrade }) => upgrade) ? "" : undefined}>
      <Prompt class="offer-question">
        <h2>
          <Rich text={offer.title} />
        </h2>
        <Rich text={offer.text} />
      </Prompt>
      <Spread
        content={content}
        cards={offer.cards.map(entryOf)}
        chosen={chosen?.card}
        onChoose={(card, click) => choose({ card, byKeys: click.detail === 0 })}
        note={note}
      />
      <div ref={confirm} class="offer-buttons">
        {offer.leave && (
          <Button class="offer-leave" onClick={(click) => isSecondTap(click) || act({ type: "Leave" })}>
            <Rich text={offer.leave} />
          </Button>
        )}
        <Button
          class="offer-confirm"
          kind={ready ? "primary" : "plain"}
          disabled={!ready}
          data-default={only && ""}
          onClick={(click) => ready && !(only && isSecondTap(click)) && act({ type: "Pick", card: chosen.card })}
        >
          <Rich text={chosen?.caption ?? t("card-choose")} />
        </Button>
      </div>
    </div>
  );
}
