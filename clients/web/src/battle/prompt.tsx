import { useEffect } from "preact/hooks";
import type { Reply } from "../protocol";
import { announce } from "../ui/announce";
import { Button } from "../ui/button";
import { Rich } from "../ui/rich";
import { listOf, signed, t } from "../words";
import { Tile } from "./card";
import * as icons from "./icons";
import { type Move, nameOf, partsOf, rulesOf } from "./moves";
import { type Stage, useStage } from "./stage";
import { enemy } from "./table";
import { Token } from "./token";

const reasonsShown = 3;

function hintLines({ steps: [first, ...rest] = [], wins, why = [] }: Reply): string[] {
  const reasons = why
    .slice(0, reasonsShown)
    .map(({ label, gain }) => `${label} \u2066${signed(Math.round(gain * 10) / 10)}\u2069`);
  return [
    t("battle-hint-is", { move: first ?? "" }),
    rest.length > 0 ? t("battle-hint-then", { list: rest.join(t("battle-step-separator")) }) : "",
    wins ? t("battle-hint-wins") : reasons.length > 0 ? t("battle-hint-why", { list: listOf(reasons) }) : "",
  ].filter(Boolean);
}

function question({ table, controls: { aiming, placing, picked } }: Stage): string {
  const name = table.name(aiming?.type === "ChooseOption" ? table.battle.choosing?.source : picked?.[0]?.source);
  if (placing) return t("battle-place", { name });
  if (aiming && picked) return t(aiming.type === "Attack" ? "battle-aim-attack" : "battle-aim", { name });
  const interruption = table.battle.window ?? table.battle.choosing;
  if (interruption) return interruption.text;
  if (picked) return picked.length > 1 ? t("battle-which-move", { name }) : `<b>${name}</b>`;
  return table.battle.text;
}

/** The moves to choose among: those of the card that was picked up, the options that are not cards, or every response. */
function optionsOf({ table, controls: { aiming, placing, picked, moves } }: Stage): Move[] {
  if (aiming || placing) return [];
  if (picked) return picked;
  if (table.battle.choosing) return moves.filter((move) => move.type === "ChooseOption" && !table.about(move.source));
  const alike = ({ source, index }: Move) => {
    const piece = table.pieces.get(source);
    return JSON.stringify([index, piece?.zone === "hand" ? { ...piece.state, id: 0 } : source]);
  };
  // Copies in the hand are one choice.
  return [...new Map(moves.filter((move) => move.type === "Respond" && move.source).map((move) => [alike(move), move])).values()];
}

interface Props {
  /** What has just happened, while the show goes on. */
  commentary: string;
  /** What the story said as it led into the fight. */
  preface: string;
  skip?: () => void;
}

/** The strip between the boards: what is asked of the player, and the answers that are not cards. */
export function Prompt({ commentary, preface, skip }: Props) {
  const stage = useStage();
  const { table, controls } = stage;
  const { aiming, picked, hint, remark, busy, idle, moves } = controls;
  const { window, choosing, active, winner } = table.battle;
  const asking = !busy && winner === null;
  const asides = hint ? hintLines(hint) : preface && !picked ? [preface] : [];
  const asked = asking ? [...(hint && !window ? [] : [remark ?? question(stage)]), ...asides] : [];
  const [said = commentary, ...more] = asked;
  useEffect(() => announce(asked.join(" ")), [asked.join()]);

  const options = optionsOf(stage);
  const answering = asking && window !== null;
  const cause = asking && table.pieces.get(choosing?.source ?? window?.other ?? 0);
  // Where there is no room for the reader: the rules of what is being aimed, chosen for or answered.
  const reminder =
    aiming && picked
      ? aiming.type !== "Attack" && rulesOf(table, aiming)
      : cause && (choosing ? !choosing.options : cause.zone === "none") && cause.printed.text;
  // A second click that was meant for whatever stood here before must not give a turn away.
  const rest = (click: MouseEvent) => click.detail < 2 && controls.send(idle);
  const restHinted = hint && !partsOf(hint.action).source && !choosing ? "" : undefined;
  return (
    <section
      class="battle-prompt"
      aria-label={t("battle-prompt")}
      data-urgent={answering || (asking && choosing) ? "" : undefined}
    >
      {skip ? (
        <Button word="battle-skip" key="skip" class="battle-skip" icon={icons.skip} onClick={skip} />
      ) : (
        <Button key="hint" kind="quiet" class="battle-hint" icon={icons.bulb} aria-pressed={!!hint} onClick={controls.askHint}>
          <span>{t("battle-hint")}</span>
        </Button>
      )}
      <div class="battle-question">
        {cause && !table.isLaidOut(cause.state.id) && !aiming?.actions.has(cause.state.id) && (
          <Token id={cause.state.id}>
            <Tile piece={cause} />
          </Token>
        )}
        <p tabIndex={-1}>
          <Rich text={said} />
        </p>
      </div>
      {picked ? (
        <Button word="battle-cancel" key="cancel" class="battle-rest" onClick={controls.cancel} />
      ) : answering ? (
        <Button word="battle-pass" key="pass" class="battle-rest" data-hinted={restHinted} onClick={rest} />
      ) : asking && choosing ? null : (
        <Button
          word={active === enemy ? "battle-enemy-turn" : "battle-end-turn"}
          key="end"
          class="battle-rest"
          kind={moves.length === 1 && idle ? "primary" : "plain"}
          data-hinted={restHinted}
          aria-disabled={!idle}
          onClick={rest}
        />
      )}
      {more.length > 0 && <Rich class="battle-aside battle-note" text={more.join("\n")} />}
      {reminder && !hint && <Rich class="battle-aside battle-note battle-reminder" text={reminder} />}
      {options.length > 0 && (
        <div class="battle-options">
          {options.map((move) => (
            <button
              key={`${move.type} ${move.source} ${move.index}`}
              type="button"
              data-reads={table.about(move.source) ? move.source : choosing?.source}
              data-hinted={hint && choosing && partsOf(hint.action).source === move.source ? "" : undefined}
              onClick={() => controls.start(move)}
            >
              <Rich class={table.about(move.source) ? "battle-option-name" : undefined} text={nameOf(table, move)} />
              {(move.type === "Respond" || move.type === "Activate") && <Rich class="battle-aside" text={rulesOf(table, move)} />}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
