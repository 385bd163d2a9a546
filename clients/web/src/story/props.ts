import type { Action, CharacterInfo, Description, View } from "../protocol";

/** What every screen of a story gets. Each is mounted for one prompt. */
export interface PromptProps {
  content: Description;
  view: View;
  legal: Action[];
  act(action: Action): Promise<boolean>;
}

/** One of the cast. A game with none still has a hero, who has only an id. */
export function characterOf(content: Description, id: string): CharacterInfo {
  return content.cast.find((character) => character.id === id) ?? { id, name: id, title: "", art: "" };
}
