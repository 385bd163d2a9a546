import { Dialog } from "../ui/dialog";
import { Rich } from "../ui/rich";
import { t } from "../words";
import { pileName } from "./labels";
import { type Line, Log } from "./log";
import { CardSheet, Details } from "./reader";
import { type Page, useStage } from "./stage";

const helpTopics = ["aim", "play", "read", "respond", "keys", "gamepad"] as const;

export function OpenPage({ page, lines }: { page: Page; lines: Line[] }) {
  const { table, open } = useStage();
  const dead = page.kind === "graveyard" || page.kind === "exile" ? table.inZone(page.id, page.kind).reverse() : [];
  const title = page.kind === "graveyard" || page.kind === "exile" ? pileName(page.kind, page.id) : t(`battle-${page.kind}`);
  return (
    <Dialog class="battle-page" title={title} onClose={() => open()}>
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
