import type { FightLog, GameEvent, Recap, Ruler, View } from "../protocol";
import { unseenGains } from "./gains";
import type { Served } from "./link";

/** One thing to show. A reply can bring several: they are shown in turn, and the last waits for the player's next action. */
export type Stage = { id: number } & (
  | { kind: "prompt" }
  | { kind: "battle"; reply: Served; recalled?: FightLog }
  | { kind: "reply"; to: View }
  | { kind: "gains"; events: GameEvent[] }
  | { kind: "succession"; ruler: Ruler }
);

let lastId = 0;

/** The stages of a reply. For an action's, `showing` is the stage in which it was played, and `before` the view then. */
export function stagesOf(reply: Served, showing?: Stage, before?: View): Stage[] {
  const stages: Stage[] = [];
  const gains = unseenGains(reply.events);
  const opens = reply.beats?.some((beat) => beat.opening);

  if (showing?.kind === "battle") {
    stages.push({ ...showing, reply });
    if (reply.view.battle && !opens) return stages;
  } else if (before && reply.view.reply) {
    stages.push({ id: ++lastId, kind: "reply", to: before });
  }
  if (gains.length > 0) stages.push({ id: ++lastId, kind: "gains", events: gains });
  const ruler = reply.events.find((event) => event.ruler)?.ruler;
  if (ruler) stages.push({ id: ++lastId, kind: "succession", ruler });

  // A battle may be over before the player has had a move.
  if (reply.view.battle || opens) stages.push({ id: ++lastId, kind: "battle", reply });
  if (!reply.view.battle) stages.push({ id: ++lastId, kind: "prompt" });
  return stages;
}

/** The stages that the last action brought, for a page that did not see it played. */
export function stagesRecalled(reply: Served, { before, events, fights }: Recap): Stage[] {
  const battle = (recalled: FightLog): Stage => {
    const beats = [{ opening: false, events: [], battle: recalled.battle }];
    return { id: ++lastId, kind: "battle", reply: { ...reply, beats, events }, recalled };
  };
  const gains = unseenGains(events);
  const ruler = events.find((event) => event.ruler)?.ruler;
  const stages = fights.filter(({ began }) => !began).map(battle);
  if (reply.view.battle && !fights.at(-1)?.began) return stages;

  if (before && stages.length === 0) stages.push({ id: ++lastId, kind: "reply", to: before });
  if (gains.length > 0) stages.push({ id: ++lastId, kind: "gains", events: gains });
  if (ruler) stages.push({ id: ++lastId, kind: "succession", ruler });
  const begun = fights.findLast(({ began }) => began);
  if (begun) stages.push(battle(begun));
  if (!reply.view.battle) stages.push({ id: ++lastId, kind: "prompt" });
  return stages;
}
