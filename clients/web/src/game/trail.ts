import type { Action, Recording, Save } from "../protocol";
import { type Link, Refused } from "./link";

/**
 * The engine's recording starts again at each load, and so at each reload of the page. The trail is stored with the save
 * instead: earlier saves and the actions since, from which the engine can record the game again.
 */
export type Trail = { start: Save; actions: Action[] }[];

/** A trail has at most two legs of this many actions, so that storing it after each action stays cheap. */
const legLength = 500;

export function trailFrom(start: Save): Trail {
  return [{ start, actions: [] }];
}

export function isTrail(value: unknown): value is Trail {
  return Array.isArray(value) && value.every((leg) => leg?.start && Array.isArray(leg.actions));
}

/** The trail after one more action, which led to `save`. */
export function extend(trail: Trail, action: Action, save: Save): Trail {
  const last = trail.at(-1);
  if (!last) return trailFrom(save);
  const leg = { start: last.start, actions: [...last.actions, action] };
  return leg.actions.length < legLength ? [...trail.slice(0, -1), leg] : [leg, ...trailFrom(save)];
}

/** Plays a trail in a spare session and returns its recording; undefined if it no longer leads to `end`, as after an edit to the game. */
export async function record(trail: Trail, end: Save, spare: Link): Promise<Recording | undefined> {
  if (!trail[0]) return undefined;
  try {
    await spare.send({ op: "load", save: trail[0].start });
    for (const action of trail.flatMap((leg) => leg.actions)) await spare.send({ op: "act", action });
    if ((await spare.get("save")).hash !== end.hash) return undefined;
    return await spare.get("recording");
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}
