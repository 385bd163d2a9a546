import { useLayoutEffect } from "preact/hooks";
import { hueOf } from "../art/hash";
import { useGamepad } from "../input/gamepad";
import { focusIsOnButton, useKeys } from "../input/keys";
import type { Card, Description, Side, View } from "../protocol";
import type { Sign } from "../swipe/controller";
import { useSwipe } from "../swipe/use-swipe";
import { announce } from "../ui/announce";
import { glyphs, Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";
import { CardBack, CardFace } from "./card-face";
import { Prompt, sizeOf } from "./prompt";

interface Props {
  content: Description;
  card: Card;
  reign: View["reign"];
  allowed: Sign[];
  /** What the bearer says to the answer. The card then only has to be put aside. */
  reply?: string;
  decide(sign: Sign): Promise<boolean>;
  onPreview(dots: Side["dots"]): void;
  onThrow(): void;
}

/** The card on the table, with its question above and its answers below. */
export function Deck({ content, card, reign, allowed, reply, decide, onPreview, onThrow }: Props) {
  const { card: element, swipe, preview } = useSwipe({ allowed, decide, onThrow });
  const sideOf = (sign: Sign) => (sign > 0 ? card.yes : card.no);
  const previewed = preview && !reply ? sideOf(preview) : undefined;
  const isFirst = reign.dynasty === 1 && reign.age === 0 && !reply;
  const text = reply ?? card.question;
  const speaker = card.end ? t("epitaph-of", { monarch: reign.monarch }) : introduction(card);

  useLayoutEffect(() => {
    onPreview(previewed?.dots ?? {});
    if (previewed && !focusIsOnButton()) announce(`${previewed.caption} — ${stakes(previewed, content)}`);
    return () => onPreview({});
  }, [preview]);
  useKeys((key) => !!reply && (key === "Enter" || key === " ") && !focusIsOnButton() && swipe.make(1));
  useGamepad({ press: (button) => !!reply && button === "confirm" && !focusIsOnButton() && (swipe.confirm() || swipe.make(1)) });

  return (
    <div class={`deck ${reply ? "deck-reply" : ""}`} data-card={card.key}>
      <Prompt class={`question ${sizeOf(text)}`}>
        <p>
          <span class="sr-only">{speaker} </span>
          <Rich text={text} />
        </p>
      </Prompt>
      <div class="table" aria-hidden="true">
        <div class="pile" style={{ "--hue": card.end ? 352 : hueOf(card.bearer || card.name || card.key) }}>
          <CardBack class="under" />
          <CardBack />
          <div {...element} class="swiped" data-preview={preview}>
            <div class="dealt">
              <CardFace card={card} content={content} reign={reign} />
              {isFirst && !previewed && <Rich class="coach" text={t("drag-me")} />}
              {previewed && (
                <div class="caption">
                  <Rich text={previewed.caption} />
                </div>
              )}
            </div>
          </div>
        </div>
      </div>
      <div class="answers" dir="ltr">
        {reply ? (
          <button type="button" class="answer answer-alone" onClick={() => swipe.make(1)}>
            <Rich text={t("go-on")} />
          </button>
        ) : (
          ([-1, 1] as const)
            .filter((sign) => allowed.includes(sign))
            .map((sign) => (
              <button
                key={sign}
                type="button"
                class={`answer ${preview === sign ? "answer-previewed" : ""}`}
                data-sign={sign}
                aria-describedby={`stakes${sign}`}
                onClick={() => swipe.make(sign)}
                onFocus={() => swipe.lean(sign)}
                onBlur={() => swipe.lean(0)}
                // Not on entering: the next card's button appears under a mouse that has not moved.
                onPointerMove={(event) =>
                  event.pointerType === "mouse" && (event.movementX || event.movementY) && swipe.lean(sign)
                }
                onPointerLeave={() => swipe.lean(0)}
              >
                <Icon path={sign > 0 ? glyphs.right : glyphs.left} />
                <Rich text={sideOf(sign).caption} />
                <span id={`stakes${sign}`} hidden>
                  {stakes(sideOf(sign), content)}
                </span>
              </button>
            ))
        )}
      </div>
    </div>
  );
}

function introduction({ speaker: name, title }: Card): string {
  return name && t(title ? "titled-speaker" : "speaker", { name, title });
}

/** The dots, in words. */
function stakes(side: Side, content: Description): string {
  const moved = content.pillars.filter(({ name }) => Object.hasOwn(side.dots, name));
  const said = moved.map(({ name, label }) => t(side.dots[name] === 1 ? "moves-a-little" : "moves-a-lot", { pillar: label }));
  return said.join(" ") || t("moves-nothing");
}
