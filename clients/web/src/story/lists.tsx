import padlock from "icon:padlock";
import { Emblem } from "../art/picture";
import type { Description, ObjectiveInfo, View } from "../protocol";
import { glyphs, Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";

interface Props {
  content: Description;
  view: View;
}

function Entry({ id, art, title, text, done }: { id: string; art: string; title: string; text: string; done?: boolean }) {
  return (
    <li class={done ? "entry entry-lit" : "entry"}>
      <span class="medallion">
        <Emblem id={id} art={art} />
      </span>
      <div>
        <h3 class="entry-title">
          <Rich text={title || id} />
          {done && (
            <span class="entry-aside">
              <Icon path={glyphs.check} /> {t("objective-done")}
            </span>
          )}
        </h3>
        <Rich class="entry-text" text={text} />
      </div>
    </li>
  );
}

export function effectsInForce({ content, view }: Props): Description["effects"] {
  return content.effects.filter(({ tag }) => view.effects.includes(tag));
}

export function Effects(props: Props) {
  const effects = effectsInForce(props);
  if (effects.length === 0) return <p class="empty">{t("no-effects")}</p>;
  return (
    <ul>
      {effects.map(({ tag, art, title, description }) => (
        <Entry key={tag} id={tag} art={art} title={title} text={description} />
      ))}
    </ul>
  );
}

/** What there is to aim for now. An objective whose parent is not achieved would give the story away. */
export function objectivesInReach({ content, view }: Props): ObjectiveInfo[] {
  const done = new Set(view.objectives);
  return content.objectives.filter(({ name, parent }) => !done.has(name) && (!parent || done.has(parent)));
}

export function ObjectiveList({ objectives, done }: { objectives: ObjectiveInfo[]; done?: boolean }) {
  return (
    <ul>
      {objectives.map(({ name, art, title, description }) => (
        <Entry key={name} id={name} art={art} title={title} text={description} done={done} />
      ))}
    </ul>
  );
}

export function Progress({ content, view }: Props) {
  const [done, total] = [view.objectives.length, content.objectives.length];
  return (
    <p class="progress" style={{ "--share": done / total }}>
      {t("objectives-achieved", { done, total })}
    </p>
  );
}

export function Objectives(props: Props) {
  const open = objectivesInReach(props);
  const done = props.content.objectives.filter(({ name }) => props.view.objectives.includes(name));
  const hidden = props.content.objectives.length - open.length - done.length;
  return (
    <>
      <Progress {...props} />
      <ObjectiveList objectives={open} />
      <ObjectiveList objectives={done} done />
      {hidden > 0 && (
        <p class="empty">
          <Icon path={padlock} /> {t("objectives-hidden", { n: hidden })}
        </p>
      )}
    </>
  );
}
