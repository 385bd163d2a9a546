import crown from "icon:crown";
import skull from "icon:crowned-skull";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../game/session";
import type { Description, Ruler, View } from "../protocol";
import { Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";

/** The ended reigns, the first one first; undefined until the engine has answered. */
export function useRulers(session: Session): Ruler[] | undefined {
  const [rulers, setRulers] = useState<Ruler[]>();
  useEffect(() => {
    void session.ask<{ rulers: Ruler[] }>({ op: "rulers" }).then((reply) => setRulers(reply?.rulers));
  }, [session]);
  return rulers;
}

/** How many deaths have been met, of how many. The engine's own epitaphs count only once met, since a game may never need them. */
export function Deaths({ rulers, content }: { rulers: Ruler[]; content: Description }) {
  const met = [...new Set(rulers.map(({ death }) => death))];
  const total = Math.max(met.length, content.epitaphs + met.filter((key) => key.startsWith("end:")).length);
  if (total === 0) return null;
  return (
    <div class="deaths">
      <p>{t("deaths-discovered", { found: met.length, total })}</p>
      {total <= 48 && (
        <div class="deaths-marks" aria-hidden="true">
          {Array.from({ length: total }, (_, i) =>
            i < met.length ? <Icon key={i} path={skull} /> : <span key={i} class="death-unknown" />,
          )}
        </div>
      )}
    </div>
  );
}

/** The line of rulers, the present one first. */
export function Rulers({ session, content, view }: { session: Session; content: Description; view: View }) {
  const rulers = useRulers(session);
  if (!rulers) return null;
  const longest = rulers.reduce((most, { years }) => Math.max(most, years), Math.max(1, view.reign.age));
  const { monarch, year, age } = view.reign;
  return (
    <>
      <Deaths rulers={rulers} content={content} />
      <ol class="line">
        <Entry sign={crown} name={monarch} dates={t("reign-since", { from: year - age })} years={age} longest={longest} />
        {rulers.toReversed().map(({ dynasty, monarch, years, until, epitaph }) => (
          <Entry
            key={dynasty}
            sign={skull}
            name={monarch}
            dates={t("reign-dates", { from: until - years, until })}
            years={years}
            longest={longest}
            epitaph={epitaph}
          />
        ))}
      </ol>
    </>
  );
}

function Entry(props: { sign: string; name: string; dates: string; years: number; longest: number; epitaph?: string }) {
  return (
    <li class={props.epitaph === undefined ? "entry entry-lit" : "entry"}>
      <span class="medallion">
        <Icon path={props.sign} />
      </span>
      <div>
        <h3 class="entry-title">
          <Rich text={props.name} />
          <Rich class="entry-aside" text={`${props.dates} · ${t("years", { n: props.years })}`} />
        </h3>
        <div class="reign-length" style={{ "--share": props.years / props.longest }} />
        {props.epitaph && <Rich class="entry-text" text={props.epitaph} />}
      </div>
    </li>
  );
}
