import { Piles } from "../cards/piles";
import { Spread } from "../cards/spread";
import { Dialog } from "../ui/dialog";
import { Rich } from "../ui/rich";
import { t } from "../words";
import { pileName } from "./labels";
import { type Line, Log } from "./log";
import { Details } from "./reader";
import { type Page, useStage } from "./stage";

const helpTopics = ["aim", "play", "read", "intents", "respond", "keys", "gamepad"] as const;

const ownPiles = { deck: "draw", graveyard: "discard", exile: "exile" } as const;

export function OpenPage({ page, lines }: { page: Page; lines: Line[] }) {
  const { shell, table, open } = useStage();
  const { content } = table;
  const { kind } = page;
  if (kind === "deck" || kind === "graveyard" || kind === "exile") {
    const theirs = kind !== "deck" && page.id !== table.me;
    return (
      <Dialog class="page-cards" title={theirs ? pileName(table, kind, page.id) : t("deck")} onClose={() => open()}>
        {theirs ? (
          <Spread
            content={content}
            cards={table
              .inZone(page.id, kind)
              .reverse()
              .map(({ state }) => ({ card: state.card }))}
          />
        ) : (
          <Piles shell={shell} first={ownPiles[kind]} />
        )}
      </Dialog>
    );
  }
  const relevant = {
    intents: table.isArena || [table.enemy, ...table.pieces.keys()].some((id) => table.intent(id)),
    respond: [...content.battle_cards, ...content.characters].some(({ responses }) => responses.length > 0),
  };
  return (
    <Dialog class="battle-page" title={t(`battle-${kind}`)} onClose={() => open()}>
      {kind === "log" && <Log lines={lines} me={table.me} />}
      {kind === "details" && table.about(page.id) && <Details id={page.id} />}
      {kind === "help" &&
        helpTopics
          .filter((topic) => Reflect.get(relevant, topic) !== false)
          .map((topic) => (
            <p key={topic}>
              <Rich text={t(`battle-help-${topic}`)} />
            </p>
          ))}
    </Dialog>
  );
}
