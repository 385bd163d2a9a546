import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../ui/dialog";
import { Rich } from "../ui/rich";
import { t } from "../words";
import { CardSheet, Details } from "./reader";
import type { Line } from "./sentences";
import { type Page, useStage } from "./stage";
import { me } from "./table";

export function Log({ lines }: { lines: Line[] }) {
  const ref = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // A frame later, when a dialog around it has opened.
    const scroller = ref.current?.parentElement;
    requestAnimationFrame(() => scroller?.scrollTo(0, scroller.scrollHeight));
  }, [lines]);
  return (
    <ol ref={ref} class="battle-log">
      {lines.length === 0 && <li>{t("battle-log-empty")}</li>}
      {lines.map(({ kind, player, text }, i) => (
        <li key={i} data-kind={kind} data-side={player === me ? "mine" : "theirs"}>
          <Rich text={text} />
        </li>
      ))}
    </ol>
  );
}

const helpTopics = ["aim", "play", "read", "respond", "keys", "gamepad"] as const;

export function OpenPage({ page, lines }: { page: Page; lines: Line[] }) {
  const { table, open } = useStage();
  const dead = page.kind === "graveyard" ? table.inZone(page.id, "graveyard").reverse() : [];
  const title = page.kind === "graveyard" ? (page.id === me ? "your-graveyard" : "their-graveyard") : page.kind;
  return (
    <Dialog class="battle-page" title={t(`battle-${title as Exclude<typeof title, "graveyard">}`)} onClose={() => open()}>
      {page.kind === "log" && <Log lines={lines} />}
      {page.kind === "details" && table.about(page.id) && <Details id={page.id} />}
      {page.kind === "graveyard" && dead.length === 0 && <p>{t("battle-graveyard-empty")}</p>}
      {dead.map((piece) => (
        <CardSheet key={piece.state.id} piece={piece} />
      ))}
      {page.kind === "help" &&
        helpTopics.map((topic) => (
          <p key={topic}>
            <Rich text={t(`battle-help-${topic}`)} />
          </p>
        ))}
    </Dialog>
  );
}
