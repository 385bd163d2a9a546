import crown from "icon:crown";
import skull from "icon:crowned-skull";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../game/session";
import type { Deaths, Reply, View } from "../protocol";
import { Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";

/** The ended reigns, the first one first, and their deaths; undefined until the engine has answered. */
export function useRulers(session: Session) {
  const [reply, setReply] = useState<Reply>();
  useEffect(() => void session.ask({ op: "rulers" }).then(setReply), [session]);
  return { rulers: reply?.rulers, deaths: reply?.deaths };
}

export function DeathsFound({ found, total }: Deaths) {
  if (total === 0) return null;
  return (
    <div class="deaths">
      <p>{t("deaths-discovered", { found, total })}</p>
      {total <= 48 && (
        <div class="deaths-marks" aria-hidden="true">
          {Array.from({ length: total }, (_, i) =>
            i < found ? <Icon key={i} path={skull} /> : <span key={i} class="death-unknown" />,
          )}
        </div>
      )}
    </div>
  );
}

/** The line of rulers, the present one first. */
export function Rulers({ session, view }: { session: Session; view: View }) {
  const { rulers, deaths } = useRulers(session);
  if (!rulers || !deaths) return null;
  const longest = rulers.reduce((most, { years }) => Math.max(most, years), Math.max(1, view.reign.age));
  const { monarch, year, age } = view.reign;
  return (
    <>
      <DeathsFound {...deaths} />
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
