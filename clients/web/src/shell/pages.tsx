import type { ComponentChildren } from "preact";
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

/** What a screen or a page can see and do. */
export interface Shell {
  game: Game;
  content: Description;
  /** Undefined until a game is started or loaded. */
  view?: View;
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

const contents: Record<Page, (shell: Shell) => ComponentChildren> = {
  menu: (shell) => <Menu {...shell} />,
  saves: (shell) => <Saves {...shell} />,
  objectives: ({ content, view }) => view && <Objectives content={content} view={view} />,
  effects: ({ content, view }) => view && <Effects content={content} view={view} />,
  rulers: ({ game, view }) => view && <Rulers session={game.session} view={view} />,
  help: ({ content }) => <Help content={content} />,
  credits: () => <Credits />,
  language: (shell) => <Languages {...shell} />,
  fights: ({ content, view, start }) => <Fights content={content} last={fightOf(view)} onFight={start} />,
  "new-game": ({ start, close }) => (
    <>
      <p class="message">{t("new-game-warning")}</p>
      <div class="button-row">
        <Button kind="primary" word="start-again" onClick={() => start()} />
        <Button word="cancel" autofocus onClick={close} />
      </div>
    </>
  ),
};

export function PageDialog({ page, shell }: { page: Page; shell: Shell }) {
  return (
    <Dialog title={t(page)} class={`page-${page}`} onClose={shell.close}>
      {contents[page](shell)}
    </Dialog>
  );
}

/** The fight that a view is of, to play it again. */
function fightOf(view?: View): Fight | undefined {
  return view?.battle && { character: view.battle.players[0].character, encounter: view.battle.encounter };
}

function Languages({ game, content, close }: Shell) {
  const choose = async (code: string) => {
    if (!(await game.session.setLanguage(code))) return;
    game.shelf.write("language", code);
    close();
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
