import { Emblem } from "../art/picture";
import type { Description, GameEvent, Resource, View } from "../protocol";
import { Rich } from "../ui/rich";
import { Change, changesIn } from "./changes";

/** A variable that holds nobody has no text. */
export const shownValue = ({ text }: Resource) => text || "—";

/** Cards need the room more in an offer, and in a run that has no answers to weigh. */
export const hasDials = ({ cards }: Description, { offer, run }: View) => !offer && (cards > 0 || !run);

/** The resources to show: first the pillars, if they have no dials, and last any other purse that a shop is paid from. */
export function resourcesOf(content: Description, view: View): Resource[] {
  const pillars = (hasDials(content, view) ? [] : content.pillars).map(({ name, label, art, max }) => {
    const value = view.pillars[name] ?? 0;
    return { name, label, art, value, text: `${value}/${max}` };
  });
  const shown = [...pillars, ...view.resources];
  const purse = view.offer?.purse;
  return purse && !shown.some(({ name }) => name === purse.name) ? [...shown, purse] : shown;
}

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
