import { useEffect } from "preact/hooks";
import { explained } from "../cards/terms";
import { isSecondTap } from "../input/touch";
import type { Reply } from "../protocol";
import { announce } from "../ui/announce";
import { Button } from "../ui/button";
import { Rich } from "../ui/rich";
import { listOf, signed, t } from "../words";
import { Tile } from "./card";
import * as icons from "./icons";
import { explanationOf } from "./labels";
import { type Move, nameOf, partsOf, rulesOf } from "./moves";
import { type Stage, useStage } from "./stage";
import type { Table } from "./table";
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
  const interruption = table.battle.window ?? table.battle.choosing ?? table.battle.mulligan;
  if (interruption) return interruption.text;
  if (picked) return picked.length > 1 ? t("battle-which-move", { name }) : `<b>${name}</b>`;
  return table.battle.goal ?? table.battle.text;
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

function rulesExplained(table: Table, move: Move): string {
  const terms = explained(table.content, [], table.about(move.source)?.terms ?? []);
  return [rulesOf(table, move), ...terms.map(explanationOf)].join("\n");
}

/** The button that gives up the initiative. Nothing else ever stands in its place, and it is off while a card is picked up. */
function Rest() {
  const { table, controls } = useStage();
  const { picked, hint, idle, moves, marked } = controls;
  const { window, choosing, mulligan, active } = table.battle;
  const swaps = marked.length > 0 ? t("battle-swap", { n: marked.length }) : t("battle-keep");
  const turn = t(active === table.me ? "battle-end-turn" : "battle-enemy-turn");
  return (
    <Button
      class="battle-rest"
      kind={idle && !picked && (mulligan || (moves.length === 1 && !window)) ? "primary" : "plain"}
      data-hinted={hint && !partsOf(hint.action).source && !choosing ? "" : undefined}
      aria-disabled={!idle || !!picked}
      onClick={(click) => !picked && !isSecondTap(click) && controls.rest()}
    >
      {mulligan ? swaps : idle && choosing ? t("battle-done") : idle && window ? t("battle-pass") : turn}
    </Button>
  );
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
  const { aiming, picked, hint, remark, busy } = controls;
  const { window, choosing, winner } = table.battle;
  const asking = !busy && winner === null;
  const asides = hint ? hintLines(hint) : preface && !picked ? [preface] : [];
  const asked = asking ? [...(hint && !window ? [] : [remark ?? question(stage)]), ...asides] : [];
  const [said = commentary, ...more] = asked;
  useEffect(() => announce(asked.join(" ")), [asked.join()]);

  const options = optionsOf(stage);
  /** A card that only waits to be confirmed. Its button takes the question's place. */
  const confirming = options.length === 1 && options[0]?.type === "PlayCard" ? options[0] : undefined;
  const answering = asking && window !== null;
  const cause = asking && table.pieces.get(choosing?.source ?? window?.other ?? 0);
  // Where there is no room for the reader: the rules of what is being aimed, chosen for or answered.
  const held = picked && (aiming ?? (table.isArena ? confirming : undefined));
  const reminder = held
    ? held.type !== "Attack" && rulesExplained(table, held)
    : cause && (choosing ? !choosing.options : cause.zone === "none") && cause.printed.text;
  return (
    <section
      class="battle-prompt"
      aria-label={t("battle-prompt")}
      data-confirming={confirming && ""}
      data-urgent={answering || (asking && choosing) ? "" : undefined}
    >
      {skip ? (
        <Button word="battle-skip" key="skip" class="battle-skip" icon={icons.skip} onClick={skip} />
      ) : picked ? (
        <Button word="battle-cancel" key="cancel" class="battle-cancel" onClick={controls.cancel} />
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
      <Rest />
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
