import type { CharacterInfo, Description } from "../protocol";

/** One of the cast. A game with none still has a hero, who has only an id. */
export function characterOf(content: Description, id: string): CharacterInfo {
  return content.cast.find((character) => character.id === id) ?? { id, name: id, title: "", art: "" };
}
