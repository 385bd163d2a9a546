import { Emblem } from "../art/picture";
import type { Description, GameEvent, Side } from "../protocol";
import { glyphs, Icon } from "../ui/icon";
import { plain, Rich } from "../ui/rich";
import { t } from "../words";

/** Within this much of either end, a gauge warns. */
const danger = 15;
/** Three quarters of a circle, open at the bottom. */
const arc = "M20.3 79.7A42 42 0 1 1 79.7 79.7";

interface Props {
  content: Description;
  values: Record<string, number>;
  dots: Side["dots"];
  /** What has just happened. */
  events: GameEvent[];
}

export function Gauges({ content, values, dots, events }: Props) {
  if (content.pillars.length === 0) return null;
  const changes = pillarChanges(events);
  return (
    <ul class={`gauges ${content.pillars.length > 5 ? "gauges-many" : ""}`} aria-label={t("gauges")}>
      {content.pillars.map(({ name, label, art }, place) => {
        const value = values[name] ?? 0;
        const change = changes.get(name) ?? 0;
        // With no cards there is no reign for a pillar to end.
        const warning =
          content.cards === 0 ? undefined : value <= danger ? "gauge-low" : value >= 100 - danger ? "gauge-high" : undefined;
        return (
          <li key={name} class={`gauge ${warning ? "gauge-warning" : ""}`} data-pillar={name}>
            <span class="gauge-dot" data-size={Object.hasOwn(dots, name) ? dots[name] : 0} />
            {/* biome-ignore lint/a11y/useSemanticElements: a <meter> cannot be drawn as a dial */}
            <div
              class="gauge-dial"
              role="meter"
              aria-label={plain(label)}
              aria-valuemin={0}
              aria-valuemax={100}
              aria-valuenow={value}
              aria-valuetext={warning ? t(warning, { value }) : String(value)}
            >
              <svg class="gauge-ring" viewBox="0 0 100 100" aria-hidden="true">
                <path class="gauge-track" d={arc} />
                <path class="gauge-level" d={arc} pathLength={100} style={{ strokeDashoffset: `${100 - value}px` }} />
              </svg>
              <Emblem class="gauge-sign" id={name} art={art} place={place} />
              <span class="gauge-value">{value}</span>
              {warning && <span class="gauge-alarm">!</span>}
              {change !== 0 && (
                // A new key plays the animation again.
                <span key={events} class={`gauge-change ${change > 0 ? "gauge-rose" : "gauge-fell"}`}>
                  <Icon path={change > 0 ? glyphs.up : glyphs.down} />
                  {Math.abs(change)}
                </span>
              )}
            </div>
            <span class="gauge-label" aria-hidden="true">
              <Rich text={label} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** How far each pillar moved in all. The resets of a new reign are no news. */
export function pillarChanges(events: GameEvent[]): Map<string, number> {
  const changes = new Map<string, number>();
  if (events.some(({ type }) => type === "NewReign")) return changes;
  for (const { type, name = "", from = 0, to = 0 } of events) {
    if (type === "PillarChanged") changes.set(name, (changes.get(name) ?? 0) + to - from);
  }
  return changes;
}
