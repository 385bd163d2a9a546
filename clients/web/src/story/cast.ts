import type { CharacterInfo, Description } from "../protocol";

/** Those who can be shown. A game with no cast has a stand-in do the acting, who has only the id "hero". */
export function castOf({ cast }: Description): CharacterInfo[] {
  return cast.length === 1 && cast[0]?.id === "hero" && cast[0].name === "hero" ? [] : cast;
}

export function characterOf(content: Description, id: string): CharacterInfo {
  return content.cast.find((character) => character.id === id) ?? { id, name: id, title: "", art: "" };
}
