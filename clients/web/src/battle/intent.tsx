import type { Intent, IntentKind } from "../protocol";
import { Icon } from "../ui/icon";
import { attack, buff, debuff, defend, heart, help, leave, summon } from "./icons";

const kinds: Partial<Record<IntentKind, string>> = { attack, defend, buff, debuff, summon, heal: heart, leave };

export const intentIcon = (kind: IntentKind = "other") => kinds[kind] ?? help;

function numberOf({ damage = 0, most, hits = 1, block }: Intent, kind: IntentKind): string | number | undefined {
  const each = most ? `${damage}–${most}` : damage;
  if (kind === "attack") return hits > 1 ? `${each}×${hits}` : each;
  return kind === "defend" ? block : undefined;
}

/** What an enemy or a creature is about to do: an icon for each kind of thing, with its number. */
export function IntentSign({ intent }: { intent?: Intent }) {
  if (!intent) return null;
  return (
    <span class="battle-intent" aria-hidden="true" dir="ltr">
      {intent.kinds.map((kind) => (
        <span key={kind} data-kind={kind}>
          <Icon path={intentIcon(kind)} />
          {numberOf(intent, kind)}
        </span>
      ))}
    </span>
  );
}
