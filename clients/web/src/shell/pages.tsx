import type { Game } from "../game/open";
import type { Description, Fight, View } from "../protocol";
import { Effects, Objectives } from "../story/lists";
import { Rulers } from "../story/rulers";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { glyphs, Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";
import { Credits, Help } from "./about";
import { Fights } from "./fights";
import { Menu, Saves } from "./menu";

/** The dialogs that open over the game. Each is also the key of its title. */
export type Page =
  "menu" | "objectives" | "rulers" | "effects" | "help" | "language" | "saves" | "credits" | "new-game" | "fights";

/** What a page can do. */
export interface Shell {
  game: Game;
  /** False at the title screen. */
  playing: boolean;
  open(page: Page): void;
  /** Closes the top page. */
  close(): void;
  /** Starts a new game, first asking whatever has to be asked. */
  newGame(): void;
  start(fight?: Fight): void;
  /** Goes to the game once a request for one has succeeded. */
  enter(request: Promise<boolean>): void;
  pickFile(): void;
  toTitle(): void;
}

interface Props {
  page: Page;
  shell: Shell;
  content: Description;
  view?: View;
}

export function PageDialog(props: Props) {
  return (
    <Dialog title={t(props.page)} class={`page-${props.page}`} onClose={props.shell.close}>
      <Contents {...props} />
    </Dialog>
  );
}

/** The fight that a view is of, to play it again. */
export function fightOf(view?: View): Fight | undefined {
  return view?.battle && { character: view.battle.players[0].character, encounter: view.battle.encounter };
}

function Contents({ page, shell, content, view }: Props) {
  switch (page) {
    case "menu":
      return <Menu shell={shell} content={content} view={view} />;
    case "saves":
      return <Saves shell={shell} content={content} view={view} />;
    case "objectives":
      return view ? <Objectives content={content} view={view} /> : null;
    case "effects":
      return view ? <Effects content={content} view={view} /> : null;
    case "rulers":
      return view ? <Rulers session={shell.game.session} view={view} /> : null;
    case "help":
      return <Help content={content} />;
    case "credits":
      return <Credits />;
    case "language":
      return <Languages shell={shell} content={content} />;
    case "fights":
      return <Fights content={content} last={fightOf(view)} onFight={shell.start} />;
    case "new-game":
      return (
        <>
          <p class="message">{t("new-game-warning")}</p>
          <div class="button-row">
            <Button kind="primary" onClick={() => shell.start()}>
              {t("start-again")}
            </Button>
            <Button autofocus onClick={shell.close}>
              {t("cancel")}
            </Button>
          </div>
        </>
      );
  }
}

function Languages({ shell, content }: { shell: Shell; content: Description }) {
  const choose = async (code: string) => {
    if (!(await shell.game.session.setLanguage(code))) return;
    shell.game.shelf.write("language", code);
    shell.close();
  };
  return (
    <ul class="options">
      {content.languages?.map(({ code, name }) => (
        <li key={code}>
          <button
            type="button"
            class="option option-language"
            lang={code}
            aria-pressed={code === content.lang}
            onClick={() => choose(code)}
          >
            <Rich text={name} />
            <Icon class="option-check" path={glyphs.check} />
          </button>
        </li>
      ))}
    </ul>
  );
}
