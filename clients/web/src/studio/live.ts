// On the game's own page under `cardloom serve`: after an edit it loads the page again, which goes on from its save.
import { listen } from "./api";

const shown = document.querySelector<HTMLElement>("script[data-edition]")?.dataset.edition;
listen<{ edition?: string }>("live", ({ edition }) => edition && edition !== shown && location.reload());
