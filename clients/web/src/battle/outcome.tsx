import type { BattleProps } from "../shell/battle-props";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";
import * as icons from "./icons";
import { useStage } from "./stage";
import { enemy, me } from "./table";

/** How the battle ended, and the ways on from it. */
export function Outcome({ reply, again, onDone }: BattleProps) {
  const { table, open } = useStage();
  const { winner, encounter, round } = table.battle;
  const result = winner === me ? "won" : winner === enemy ? "lost" : "drawn";
  const { encounters } = table.content;
  const next = winner === me && encounter ? encounters[encounters.findIndex(({ id }) => id === encounter) + 1] : undefined;
  const { character } = table.player(me);
  return (
    <Dialog class={`battle-outcome battle-${result}`} title={t(`battle-${result}`)}>
      <Icon class="battle-outcome-sign" path={winner === enemy ? icons.skull : icons.swords} />
      <Rich text={t(`battle-${result}-against`, { name: table.name(enemy), n: round })} />
      {again && reply.view.epilogue && <Rich text={reply.view.epilogue} />}
      {again && next && (
        <Button kind="primary" autofocus onClick={() => again({ character, encounter: next.id })}>
          <Rich text={t("battle-next", { name: next.name })} />
        </Button>
      )}
      {again && (
        <Button
          kind={next ? "plain" : "primary"}
          autofocus={!next}
          onClick={() => again(encounter ? { character, encounter } : undefined)}
        >
          {t("battle-again")}
        </Button>
      )}
      <Button kind={again ? "plain" : "primary"} autofocus={!again} onClick={onDone}>
        {t(again ? "battle-choose-fight" : "battle-continue")}
      </Button>
      <Button kind="quiet" icon={icons.scroll} onClick={() => open({ kind: "log" })}>
        {t("battle-log")}
      </Button>
    </Dialog>
  );
}
