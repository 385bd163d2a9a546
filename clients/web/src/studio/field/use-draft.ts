import { useEffect, useState } from "preact/hooks";
import { type Address, keyOf, set } from "../edits";
import { setAside } from "../edits/saving";
import { thisPage, typedShelf } from "../edits/store";

/** A text that is typed and not saved. It belongs to the file as it was when typing began, which `at` says. */
export interface Draft {
  at: Address;
  text: string;
}

type Kept = Draft & { page: string };

/** The draft at an address. It outlasts a reload of the page, until it is set to undefined. */
export function useDraft(at: Address | undefined): [Draft | undefined, (draft: Draft | undefined) => void] {
  const key = at ? keyOf(at) : "";
  const [latest, setLatest] = useState<{ key: string; kept?: Kept }>();
  const keep = (draft: Draft | undefined) => {
    const kept = at && draft && { ...draft, page: thisPage };
    typedShelf().write(key, JSON.stringify(kept));
    setLatest({ key, kept });
  };
  const recall = (): Kept | undefined => JSON.parse(typedShelf().read(key) ?? "null") ?? undefined;
  const kept = latest?.key === key ? latest.kept : recall();

  // The same place may hold another row by now, so the text must go by the address that it was typed at.
  const isAstray = kept && kept.page !== thisPage && kept.at.version !== at?.version;
  useEffect(() => {
    if (!isAstray || !recall()) return;
    setAside(`Change ${kept.at.path.at(-1)}`, [set(kept.at, kept.text)], `${kept.at.file} has changed since you typed this`);
    keep(undefined);
  }, [key, isAstray]);
  return [isAstray ? undefined : kept, keep];
}
