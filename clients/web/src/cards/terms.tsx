import { TraitIcon } from "../battle/card";
import { cardFacts, explanationOf } from "../battle/labels";
import { asPrinted, statusOf, type Trait, termOf } from "../battle/table";
import type { Description, Term } from "../protocol";
import { Rich } from "../ui/rich";
import { listOf } from "../words";

function traitFor(content: Description, { kind, id }: Term): Trait {
  if (kind === "status") return statusOf(content, id);
  if (kind === "keyword") return { ...termOf(content.keywords, id), kind };
  const piece = asPrinted(content, 0, id);
  const { name, art, text } = piece.printed;
  return { id, kind, name, art, text: `<i>${listOf(cardFacts(piece))}.</i> ${text}` };
}

/** What a thing has, then what its text names and what those have named, each once. */
export function explained(content: Description, has: Trait[], names: Term[]): Trait[] {
  const all = [...has, ...[...names, ...has.flatMap(({ terms = [] }) => terms)].map((term) => traitFor(content, term))];
  return all.filter((trait, i) => all.findIndex(({ id, kind }) => id === trait.id && kind === trait.kind) === i);
}

export function Terms({ traits }: { traits: Trait[] }) {
  if (traits.length === 0) return null;
  return (
    <ul class="battle-terms">
      {traits.map((trait) => (
        <li key={`${trait.id} ${trait.kind}`}>
          <TraitIcon trait={trait} />
          <Rich text={explanationOf(trait)} />
        </li>
      ))}
    </ul>
  );
}
