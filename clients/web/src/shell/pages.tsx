import type { ComponentChildren } from "preact";
import { fighterOf, Inspected, Piles } from "../cards/piles";
import type { Game } from "../game/open";
import type { Description, Fight, View } from "../protocol";
import { Relic } from "../run/carried";
import { Effects, Objectives } from "../story/lists";
import { Rulers } from "../story/rulers";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { glyphs, Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";
import { Credits, Help } from "./about";
import { Fights, hasFights } from "./fights";
import { Menu, Saves } from "./menu";

/** The dialogs that open over the game. Each is also the key of its title. */
export type NamedPage =
  | "menu"
  | "deck"
  | "relics"
  | "objectives"
  | "rulers"
  | "effects"
  | "help"
  | "language"
  | "saves"
  | "credits"
  | "new-game"
  | "fights";

/** One of those, or a character with their deck. */
export type Page = NamedPage | { character: string };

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

const contents: Record<NamedPage, (shell: Shell) => ComponentChildren> = {
  menu: (shell) => <Menu {...shell} />,
  deck: (shell) => <Piles shell={shell} />,
  relics: ({ content, view }) => view?.run?.relics.map((id, i) => <Relic key={i} content={content} id={id} />),
  saves: (shell) => <Saves {...shell} />,
  objectives: ({ content, view }) => view && <Objectives content={content} view={view} />,
  effects: ({ content, view }) => view && <Effects content={content} view={view} />,
  rulers: ({ game, view }) => view && <Rulers session={game.session} view={view} />,
  help: ({ content }) => <Help content={content} />,
  credits: () => <Credits />,
  language: (shell) => <Languages {...shell} />,
  fights: (shell) => <Fights shell={shell} />,
  "new-game": ({ content, start, open, close }) => (
    <>
      <p class="message">{t("new-game-warning")}</p>
      <div class="button-row">
        <Button kind="primary" word="start-again" onClick={() => (hasFights(content) ? open("fights") : start())} />
        <Button word="cancel" autofocus onClick={close} />
      </div>
    </>
  ),
};

export function PageDialog({ page, shell }: { page: Page; shell: Shell }) {
  if (typeof page !== "string") {
    return (
      <Dialog title={fighterOf(shell.content, page.character).name} class="page-cards" onClose={shell.close}>
        <Inspected content={shell.content} id={page.character} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t(page)} class={page === "deck" ? "page-cards" : `page-${page}`} onClose={shell.close}>
      {contents[page](shell)}
    </Dialog>
  );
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
