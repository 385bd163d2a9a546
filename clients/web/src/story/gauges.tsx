import { Emblem } from "../art/picture";
import type { Description, GameEvent, PillarInfo, Side } from "../protocol";
import { plain, Rich } from "../ui/rich";
import { t } from "../words";
import { Change, changesIn } from "./changes";

/** Within this many hundredths of a fatal end, a gauge warns. */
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

function warningOf({ fatal_low, fatal_high }: PillarInfo, level: number) {
  if (fatal_low && level <= danger) return "gauge-low";
  return fatal_high && level >= 100 - danger ? "gauge-high" : undefined;
}

export function Gauges({ content, values, dots, events }: Props) {
  if (content.pillars.length === 0) return null;
  const changes = changesIn(events);
  return (
    <ul class={`gauges ${content.pillars.length > 5 ? "gauges-many" : ""}`} aria-label={t("gauges")}>
      {content.pillars.map((pillar, place) => {
        const { name, label, art, min, max } = pillar;
        const value = values[name] ?? min;
        const level = (100 * (value - min)) / (max - min);
        // With no cards there is no reign for a pillar to end.
        const warning = content.cards > 0 && warningOf(pillar, level);
        return (
          <li key={name} class={`gauge ${warning ? "gauge-warning" : ""}`} data-pillar={name}>
            <span class="gauge-dot" data-size={Object.hasOwn(dots, name) ? dots[name] : 0} />
            {/* biome-ignore lint/a11y/useSemanticElements: a <meter> cannot be drawn as a dial */}
            <div
              class="gauge-dial"
              role="meter"
              aria-label={plain(label)}
              aria-valuemin={min}
              aria-valuemax={max}
              aria-valuenow={value}
              aria-valuetext={warning ? t(warning, { value }) : String(value)}
            >
              <svg class="gauge-ring" viewBox="0 0 100 100" aria-hidden="true">
                <path class="gauge-track" d={arc} />
                <path class="gauge-level" d={arc} pathLength={100} style={{ strokeDashoffset: `${100 - level}px` }} />
              </svg>
              <Emblem class="gauge-sign" id={name} art={art} place={place} />
              <span class="gauge-value">{value}</span>
              {warning && <span class="gauge-alarm">!</span>}
              <Change key={events} by={changes.get(name)} />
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
