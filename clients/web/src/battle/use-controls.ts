import { useMemo, useState } from "preact/hooks";
import type { Served } from "../game/link";
import type { Action } from "../protocol";
import { t } from "../words";
import { shake } from "./effects";
import { aimedAt, arePlaces, type Move, movesOf, takesTarget } from "./moves";
import type { BattleProps } from "./stage";
import type { Table } from "./table";

/** What the player is in the middle of. Nothing of it has been sent, and it lapses with the reply that it was made on. */
interface Intent {
  /** The moves of the card that was picked up. A lone one waits for its target, or to be confirmed. */
  picked?: Move[];
  remark?: string;
  hint?: Served<"action">;
  sent?: boolean;
  /** In the mulligan: the cards to swap. */
  marked?: number[];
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

  const { me } = table;
  const { mulligan } = table.battle;
  /** A mulligan is several actions, between which the player has no say. */
  const [swapping, setSwapping] = useState(false);
  const busy = showing || swapping || intent.sent === true;
  const marked = mulligan ? [...mulligan.swapped, ...(intent.marked ?? [])] : [];
  const all = useMemo(() => movesOf(reply.legal), [reply]);
  const moves = busy || table.battle.winner !== null ? [] : all;
  const movesFrom = (id: number) => moves.filter((move) => move.source === id);

  /** Unlike the moves, this lasts through the show of the player's own move, so that the hand does not flicker. */
  const playable = (id: number) => (!busy || table.battle.active === me) && all.some((move) => move.source === id);

  const { picked } = intent;
  const lone = picked?.length === 1 ? picked[0] : moves.find((move) => move.type === "ChooseTarget" && takesTarget(move));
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

  /** Asks the engine why a card can do nothing, or why an action that is about it is not legal. `kept` stays picked up. */
  async function refuse(id: number, action?: Action, kept?: Move[]): Promise<void> {
    if (busy || mulligan) return;
    shake(id);
    const asking = { picked: kept, reply };
    hold(asking);
    const text = (await session.ask({ op: "why_not", ...(action ? { action } : { source: id }) }))?.refusal?.text;
    const remark = text && t("battle-term", { name: table.name(id), text });
    hold((now) => (now === asking ? { ...asking, remark } : now));
  }

  /** Whether it is the player's to play or to attack with, so that they may wonder why they cannot. */
  function isOwn(id: number): boolean {
    const piece = table.pieces.get(id);
    if (id === me) return !!table.player(me).attack;
    return piece?.owner === me && (piece.zone === "hand" || piece.printed.type === "Creature");
  }

  async function keep(): Promise<void> {
    if (busy) return;
    setSwapping(true);
    let sent = true;
    for (const source of intent.marked ?? []) sent &&= await session.act({ type: "Swap", source });
    if (sent) await session.act({ type: "Keep" });
    setSwapping(false);
  }

  function toggle(id: number): void {
    const was = intent.marked ?? [];
    intend({ marked: was.includes(id) ? was.filter((other) => other !== id) : [...was, id] });
  }

  /** Reports whether the press was about a move. If not, the player wants to read the card. */
  function press(id: number, byTouch: boolean): boolean {
    if (busy) return true;
    const own = movesFrom(id);
    const [first] = own;
    if (mulligan) {
      if (first) toggle(id);
      return !!first;
    }
    if (aiming?.actions.has(id)) void send(aiming.actions.get(id));
    else if (picked?.[0]?.source === id) lone && !aiming ? start(lone) : intend({});
    else if (own.length > 1) intend({ picked: own });
    // An ability is confirmed too, since a click on a card does not say which of its powers is meant.
    else if (first) start(first, byTouch || first.type === "Activate");
    else if (aiming) void refuse(id, aimedAt(aiming, id), picked);
    else if (isOwn(id)) void refuse(id);
    else {
      intend({});
      return false;
    }
    return true;
  }

  async function askHint(): Promise<void> {
    if (moves.length === 0) return;
    if (intent.hint) return intend({ marked: intent.marked });
    const hint = await session.ask<"action">({ op: "hint" });
    if (hint) answer({ hint, marked: intent.marked });
  }

  /** Ending the turn, passing, choosing no more targets, or ending the mulligan. */
  const idle = moves.find((move) => move.source === 0 && !takesTarget(move))?.actions.get(0);

  return {
    ...intent,
    busy,
    moves,
    movesFrom,
    playable,
    aiming,
    placing,
    idle,
    marked,
    /** Sends `idle`, and first the swaps that are marked. */
    rest: () => (mulligan ? keep() : send(idle)),
    isOwn,
    refuse,
    send,
    start,
    press,
    askHint,
    pickUp: (id: number) => intend({ picked: movesFrom(id) }),
    cancel: () => busy || intend({ marked: intent.marked }),
  };
}
