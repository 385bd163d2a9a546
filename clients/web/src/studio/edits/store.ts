import { useEffect, useState } from "preact/hooks";
import { Shelf } from "../../game/storage";
import type { News } from "../shapes";

/** A value that any component can follow, in a studio whose game has not started too. */
export class Store<Value> {
  private readonly followers = new Set<(value: Value) => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    this.value = value;
    for (const follower of this.followers) follower(value);
  }

  follow(follower: (value: Value) => void): () => void {
    this.followers.add(follower);
    follower(this.value);
    return () => void this.followers.delete(follower);
  }
}

/** Draws again when the picked part of a store changes. */
export function useStore<Value, Part>(store: Store<Value>, pick: (value: Value) => Part): Part {
  const [, redraw] = useState(() => pick(store.value));
  useEffect(() => store.follow((value) => redraw(() => pick(value))), [store]);
  return pick(store.value);
}

/** All that the feed has told. */
export const heard = new Store<News>({});

/** Tells this load of the page from another, in this tab or in any other. */
export const thisPage = String(crypto.getRandomValues(new BigUint64Array(1)));

/** Where this tab keeps what was typed into this game, over a reload of the page. */
export const typedShelf = () => new Shelf(`typed:${heard.value.studio?.name}`, () => sessionStorage);

/** Rises each time that the files are read, whether or not they can be played. */
export const useReading = () => useStore(heard, (news) => news.reading?.number ?? 0);

/** The labels of the edits that Undo and Redo are for. */
export const useHistory = () => useStore(heard, (news) => news.edits) ?? {};
