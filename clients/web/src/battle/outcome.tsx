import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";
import * as icons from "./icons";
import { type BattleProps, useStage } from "./stage";
import { enemy, me } from "./table";

/** How the battle ended, and the ways on from it. */
export function Outcome({ shell, reply, onDone }: BattleProps) {
  const { table, open } = useStage();
  const { winner, encounter, round } = table.battle;
  const result = winner === me ? "won" : winner === enemy ? "lost" : "drawn";
  const { encounters } = table.content;
  const next = winner === me && encounter ? encounters[encounters.findIndex(({ id }) => id === encounter) + 1] : undefined;
  const { character } = table.player(me);
  const alone = !table.content.story;
  const again = () => shell.start({ character, encounter });
  return (
    <Dialog class={`battle-outcome battle-${result}`} title={t(`battle-${result}`)}>
      <Icon class="battle-outcome-sign" path={winner === enemy ? icons.skull : icons.swords} />
      <Rich text={t(`battle-${result}-against`, { name: table.name(enemy), n: round })} />
      {alone && reply.view.epilogue && <Rich text={reply.view.epilogue} />}
      {alone && next && (
        <Button kind="primary" autofocus onClick={() => shell.start({ character, encounter: next.id })}>
          <Rich text={t("battle-next", { name: next.name })} />
        </Button>
      )}
      {alone && <Button kind={next ? "plain" : "primary"} word="battle-again" autofocus={!next} onClick={again} />}
      {alone && <Button word="battle-choose-fight" onClick={onDone} />}
      {!alone && <Button kind="primary" word="battle-continue" autofocus onClick={onDone} />}
      <Button word="battle-log" kind="quiet" icon={icons.scroll} onClick={() => open({ kind: "log" })} />
    </Dialog>
  );
}
