import { Spoils } from "../run/gains";
import { fightOf } from "../shell/fights";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";
import * as icons from "./icons";
import { type BattleProps, useStage } from "./stage";

/** How the battle ended, and the ways on from it. */
export function Outcome({ shell, reply, onDone }: BattleProps) {
  const { table, open } = useStage();
  const { winner, encounter, round } = table.battle;
  const { me, enemy } = table;
  const between = table.isVersus && !!winner;
  const result = winner === me || between ? "won" : winner === enemy ? "lost" : "drawn";
  const beaten = table.player(enemy).absent ? table.title : table.name(enemy);
  const spoils = reply.events.find(({ type, name }) => type === "BattleEnded" && name === encounter)?.spoils ?? [];
  const { encounters } = table.content;
  const next = winner === me && encounter ? encounters[encounters.findIndex(({ id }) => id === encounter) + 1] : undefined;
  const fight = fightOf(table.battle);
  const alone = !table.content.story;
  const again = () => shell.start(fight);
  return (
    <Dialog class={`battle-outcome battle-${result}`} title={t(`battle-${result}`)}>
      <Icon class="battle-outcome-sign" path={result === "lost" ? icons.skull : icons.swords} />
      <Rich text={between ? table.battle.text : t(`battle-${result}-against`, { name: beaten, n: round })} />
      {spoils.length > 0 && <Spoils content={table.content} spoils={spoils} />}
      {alone && !between && reply.view.epilogue && <Rich text={reply.view.epilogue} />}
      {alone && next && (
        <Button kind="primary" autofocus onClick={() => shell.start({ ...fight, encounter: next.id })}>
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
