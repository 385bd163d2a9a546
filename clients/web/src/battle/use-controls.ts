import { useMemo, useState } from "preact/hooks";
import type { Served } from "../game/link";
import type { Action } from "../protocol";
import { t } from "../words";
import { shake } from "./effects";
import { arePlaces, type Move, movesOf, takesTarget } from "./moves";
import type { BattleProps } from "./stage";
import { me, type Table } from "./table";

/** What the player is in the middle of. Nothing of it has been sent, and it lapses with the reply that it was made on. */
interface Intent {
  /** The moves of the card that was picked up. A lone one waits for its target, or to be confirmed. */
  picked?: Move[];
  remark?: string;
  hint?: Served<"action">;
  sent?: boolean;
}

export type Controls = ReturnType<typeof useControls>;

/** Turns presses on cards and fighters into one of the legal actions, whichever device they come from. */
export function useControls({ shell, reply }: BattleProps, table: Table, showing: boolean) {
  const { session } = shell.game;
  const [held, hold] = useState<{ reply: object } & Intent>({ reply });
  const intent: Intent = held.reply === reply ? held : {};
  const intend = (next: Intent) => hold({ ...next, reply });
  /** For what the engine was asked: the player may have moved on while it thought. */
  const answer = (next: Intent) => hold((now) => (now === held ? { ...next, reply } : now));

  const busy = showing || intent.sent === true;
  const all = useMemo(() => movesOf(reply.legal), [reply]);
  const moves = busy || table.battle.winner !== null ? [] : all;
  const movesFrom = (id: number) => moves.filter((move) => move.source === id);

  /** Unlike the moves, this lasts through the show of the player's own move, so that the hand does not flicker. */
  const playable = (id: number) => (!busy || table.battle.active === me) && all.some((move) => move.source === id);

  const { picked } = intent;
  const lone = picked?.length === 1 ? picked[0] : moves.find((move) => move.type === "ChooseTarget");
  const aiming = lone && takesTarget(lone) ? lone : undefined;
  /** The moves that the gaps on the board stand for. */
  const placing = picked && arePlaces(picked) ? picked : undefined;

  async function send(action: Action | undefined): Promise<void> {
    if (!action || busy) return;
    intend({ sent: true });
    if (!(await session.act(action))) intend({});
  }

  /** With `confirm`, even a move that needs no target waits: a finger has had no chance to read the card first. */
  function start(move: Move, confirm = false): void {
    if (takesTarget(move) || (confirm && lone !== move)) intend({ picked: [move] });
    else void send(move.actions.get(0));
  }

  /** Asks the engine why a card can do nothing, or cannot be the target. */
  async function refuse(id: number): Promise<void> {
    shake(id);
    const [aimed] = aiming?.actions.values() ?? [];
    const asked = aimed ? { action: { ...aimed, target: id } } : { source: id };
    const text = (await session.ask({ op: "why_not", ...asked }))?.refusal?.text;
    if (text) answer({ picked: aiming && picked, remark: t("battle-term", { name: table.name(id), text }) });
  }

  /** Reports whether the press was about a move. If not, the player wants to read the card. */
  function press(id: number, byTouch: boolean): boolean {
    if (busy) return true;
    const own = movesFrom(id);
    const [first] = own;
    const piece = table.pieces.get(id);
    const fights = id === me ? !!table.player(me).attack : piece?.owner === me && piece.printed.type === "Creature";
    const mayAct = piece?.zone === "hand" || fights;
    if (aiming?.actions.has(id)) void send(aiming.actions.get(id));
    else if (picked?.[0]?.source === id) lone && !aiming ? start(lone) : intend({});
    else if (own.length > 1) intend({ picked: own });
    // An ability is confirmed too, since a click on a card does not say which of its powers is meant.
    else if (first) start(first, byTouch || first.type === "Activate");
    else if (aiming || (!byTouch && mayAct)) void refuse(id);
    else {
      intend({});
      return false;
    }
    return true;
  }

  async function askHint(): Promise<void> {
    if (moves.length === 0) return;
    if (intent.hint) return intend({});
    const hint = await session.ask<"action">({ op: "hint" });
    if (hint) answer({ hint });
  }

  /** Ending the turn, or passing. */
  const idle = moves.find((move) => move.source === 0 && move.type !== "ChooseTarget")?.actions.get(0);

  return {
    ...intent,
    busy,
    moves,
    movesFrom,
    playable,
    aiming,
    placing,
    idle,
    send,
    start,
    press,
    askHint,
    pickUp: (id: number) => intend({ picked: movesFrom(id) }),
    cancel: () => busy || intend({}),
  };
}
