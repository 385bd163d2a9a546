import { Emblem } from "../art/picture";
import type { GameEvent, Resource } from "../protocol";
import { Rich } from "../ui/rich";
import { Change, changesIn } from "./changes";

/** A variable that holds nobody has no text. */
export const shownValue = ({ text }: Resource) => text || "—";

/** The variables that a game shows, under its gauges. `events` are what has just happened. */
export function Resources({ resources, events }: { resources: Resource[]; events: GameEvent[] }) {
  if (resources.length === 0) return null;
  const changes = changesIn(events);
  return (
    <ul class="resources">
      {resources.map((resource) => (
        <li key={resource.name} class="resource" data-changed={changes.has(resource.name) ? "" : undefined}>
          <Emblem id={resource.name} art={resource.art} />
          <Rich class="resource-label" text={resource.label} /> <Rich class="resource-value" text={shownValue(resource)} />
          <Change key={events} by={changes.get(resource.name)} />
        </li>
      ))}
    </ul>
  );
}
