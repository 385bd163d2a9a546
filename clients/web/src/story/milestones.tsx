import crown from "icon:crown";
import hourglass from "icon:hourglass";
import book from "icon:open-book";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Session } from "../game/session";
import { useListKeys } from "../input/list-keys";
import type { Description, Ruler, View } from "../protocol";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";
import { Progress } from "./lists";
import { Prompt } from "./prompt";
import { DeathsFound, useRulers } from "./rulers";

/** The most reigns that the timeline has room for. */
const timelineLength = 7;

function Milestone({
  sign,
  heading,
  lead,
  children,
}: {
  sign: string;
  heading: string;
  lead: ComponentChildren;
  children: ComponentChildren;
}) {
  const root = useRef<HTMLDivElement>(null);
  useListKeys(root);
  return (
    <div ref={root} class="milestone">
      <Icon class="milestone-sign" path={sign} />
      <Prompt class="milestone-lead">
        <h2>
          <Rich text={heading} />
        </h2>
        {lead}
      </Prompt>
      {children}
    </div>
  );
}

interface Props {
  session: Session;
  view: View;
  ruler: Ruler;
  onDone(): void;
}

/** Between two reigns: how long the last one was, and its place in the line. */
export function Succession({ session, view, ruler, onDone }: Props) {
  const { rulers, deaths } = useRulers(session);
  const isNew = rulers?.filter(({ death }) => death === ruler.death).length === 1;
  const recent = rulers?.slice(-timelineLength) ?? [];
  const longest = Math.max(1, ...recent.map(({ years }) => years));
  return (
    <Milestone
      sign={crown}
      heading={rulers?.at(-1)?.monarch ?? ruler.monarch}
      lead={
        <>
          <p class="milestone-figure">{t("reigned", { n: ruler.years })}</p>
          <p class="milestone-text">
            <Rich text={ruler.epitaph} />
          </p>
        </>
      }
    >
      <div class="milestone-record">
        {recent.length > 1 && (
          <ol class="timeline" aria-label={t("rulers")}>
            {recent.map(({ dynasty, monarch, years }) => (
              <li key={dynasty} style={{ "--share": years / longest }}>
                <span class="sr-only">{t("years", { n: years })}</span>
                <span aria-hidden="true">{years}</span>
                <span class="timeline-bar" />
                <Rich text={monarch} />
              </li>
            ))}
          </ol>
        )}
        {isNew && <p class="badge">{t("new-death")}</p>}
        {deaths && <DeathsFound {...deaths} />}
      </div>
      <Button kind="primary" data-default onClick={onDone}>
        <Rich text={view.mode === "over" ? t("go-on") : t("long-live", { monarch: view.reign.monarch })} />
      </Button>
    </Milestone>
  );
}

type EndingProps = { content: Description; view: View; onAgain(): void; onTitle(): void };

/** The end of a story. An ending's name is the author's key and is not translated, so it is shown only for want of an epilogue. */
export function Ending({ content, view, onAgain, onTitle }: EndingProps) {
  const { ending = "", epilogue, reign } = view;
  const text = epilogue || (ending === "stuck" ? t("stuck") : t("ending", { ending: ending.replaceAll("_", " ") }));
  return (
    <Milestone
      sign={ending === "stuck" ? hourglass : book}
      heading={t("the-end")}
      lead={
        <p class="milestone-text epilogue">
          <Rich text={text} />
        </p>
      }
    >
      <div class="milestone-record">
        <p>
          <Rich
            text={
              content.cards > 0
                ? t("last-ruler", { monarch: reign.monarch, n: reign.dynasty })
                : t("last-turn", { turn: reign.age + 1 })
            }
          />
        </p>
        {content.objectives.length > 0 && <Progress content={content} view={view} />}
      </div>
      <div class="button-row">
        <Button kind="primary" onClick={onAgain}>
          {t("play-again")}
        </Button>
        <Button onClick={onTitle}>{t("to-title")}</Button>
      </div>
    </Milestone>
  );
}
