import type { ComponentChildren } from "preact";
import { Icon } from "../ui/icon";
import { plain } from "../ui/rich";
import { t } from "../words";
import * as icons from "./icons";
import { labelOf } from "./labels";
import { partsOf } from "./moves";
import { useStage } from "./stage";

const states = {
  target: ["battle-is-target", icons.crosshair],
  picked: ["battle-is-picked", ""],
  marked: ["battle-is-marked", icons.swap],
  attacker: ["battle-can-attack", icons.swords],
  ready: ["battle-can-act", icons.star],
} as const;

/** The button of a card or a fighter. Its light and its sign say what pressing it would do. */
export function Token({ id, children }: { id: number; children: ComponentChildren }) {
  const { table, controls, byTouch, look, open } = useStage();
  const { aiming, placing, picked, hint } = controls;
  const moves = aiming || placing ? [] : controls.movesFrom(id);
  const applies = {
    target: aiming?.actions.has(id),
    picked: picked?.[0]?.source === id,
    marked: controls.marked.includes(id),
    attacker: moves.some((move) => move.type === "Attack"),
    ready: moves.length > 0,
  };
  const state = (["target", "picked", "marked", "attacker", "ready"] as const).find((name) => applies[name]);
  const [word, sign] = state ? states[state] : [];
  const hinted = hint && partsOf(hint.action);
  const label = labelOf(table, id);
  return (
    <button
      type="button"
      class="battle-token"
      data-piece={id}
      data-state={state}
      data-hinted={hinted?.source === id || hinted?.target === id ? "" : undefined}
      data-answered={!controls.busy && table.battle.window?.subject === id ? "" : undefined}
      aria-describedby={`battle-rules-${id}`}
      onClick={(click) => {
        const touched = byTouch(click);
        if (touched) look(state === "target" || state === "picked" ? 0 : id);
        // After a double click, another card may have slid under the pointer.
        else if (click.detail > 1 && !table.battle.mulligan) return;
        if (!controls.press(id, touched) && !touched) open({ kind: "details", id });
      }}
    >
      <span class="sr-only">{plain(word ? t(word, { label }) : label)}</span>
      {children}
      <span hidden id={`battle-rules-${id}`}>
        {plain([table.intent(id)?.text, table.textOf(id)].filter(Boolean).join(" "))}
      </span>
      {sign && <Icon class="battle-sign" path={sign} />}
    </button>
  );
}
