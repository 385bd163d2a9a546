import type { Served } from "../game/link";
import type { Session } from "../game/session";
import type { Action, Description, Fight, FightLog } from "../protocol";

/**
 * What the shell gives the battle screen, which fills the viewport and is its own <main>.
 *
 * It is mounted from a reply with `view.battle` or `beats` until it calls `onDone`. In a story the last reply has a BattleEnded
 * event and a view of whatever comes next. If that is another battle, `onDone` mounts the screen afresh with the same reply.
 */
export interface BattleProps {
  /** The latest reply. It is a new object only when there is something new; after a load or a change of language it has no events. */
  reply: Served;
  /** What happened before the screen was mounted, as after a reload; or all so far, after a change of language. */
  recalled?: FightLog;
  content: Description;
  /** Plays an action and saves; `reply` then changes. False if nothing was played, which the shell has explained. */
  act(action: Action): Promise<boolean>;
  /** Sends a request that changes nothing, such as a hint. Undefined if it failed. */
  ask: Session["ask"];
  /** Plays the game's audio for a cue, or else the client's own sound of that name. */
  playCue(cue: string): void;
  openMenu(): void;
  /** The player has seen how the battle ended. The story goes on, or the shell offers a choice of fights. */
  onDone(): void;
  /** For a fight that is the whole game: starts it afresh, or starts another. */
  again?: (fight?: Fight) => void;
}
