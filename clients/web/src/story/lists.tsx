import padlock from "icon:padlock";
import { Emblem } from "../art/picture";
import type { Description, View } from "../protocol";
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

export function ObjectiveList({ content, names, done }: { content: Description; names: string[]; done?: boolean }) {
  const wanted = new Set(names);
  const objectives = content.objectives.filter(({ name }) => wanted.has(name));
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

export function Objectives({ content, view }: Props) {
  const hidden = content.objectives.length - view.goals.length - view.objectives.length;
  return (
    <>
      <Progress content={content} view={view} />
      <ObjectiveList content={content} names={view.goals} />
      <ObjectiveList content={content} names={view.objectives} done />
      {hidden > 0 && (
        <p class="empty">
          <Icon path={padlock} /> {t("objectives-hidden", { n: hidden })}
        </p>
      )}
    </>
  );
}
