import skull from "icon:crowned-skull";
import { artUrl, drawingOf } from "../art/assets";
import { Art, Picture, Portrait } from "../art/picture";
import type { Card, CharacterInfo, Description, View } from "../protocol";
import { Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";
import { characterOf } from "./cast";

/** The front of a card: its own art, else its bearer, a grave, or a sign chosen by its name. */
export function CardFace({ card, content, reign }: { card: Card; content: Description; reign: View["reign"] }) {
  const bearer = card.bearer ? characterOf(content, card.bearer) : undefined;
  return (
    <div class={card.end ? "face face-epitaph" : "face"}>
      <div class="face-picture">
        <Art class="face-art" url={artUrl(card.art)}>
          {drawingOf(card.art) ? (
            <Picture id="" art={card.art} />
          ) : bearer ? (
            <Portrait id={bearer.id} art={bearer.art} variant={card.variant} />
          ) : card.end ? (
            <span class="picture grave">
              <Icon path={skull} />
            </span>
          ) : (
            <Picture id={card.name || card.key} />
          )}
        </Art>
      </div>
      {bearer && <Plate name={bearer.name} title={bearer.title} />}
      {card.end && (
        <Plate name={reign.monarch} title={t("reign-dates", { from: reign.year - reign.age, until: reign.year + 1 })} />
      )}
    </div>
  );
}

/** A character's card. */
export function CharacterFace({ character }: { character: CharacterInfo }) {
  return (
    <span class="face">
      <span class="face-picture">
        <Portrait id={character.id} art={character.art} />
      </span>
      <Plate name={character.name} title={character.title} />
    </span>
  );
}

function Plate({ name, title }: { name: string; title: string }) {
  return (
    <span class="plate">
      <Rich class="plate-name" text={name} />
      {title && <Rich class="plate-title" text={title} />}
    </span>
  );
}

export function CardBack({ class: className = "" }: { class?: string }) {
  return (
    <div class={`card-back ${className}`}>
      <Art class="face-art" url={artUrl("card-back")} />
    </div>
  );
}
