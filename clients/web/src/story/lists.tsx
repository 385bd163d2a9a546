import padlock from "icon:padlock";
import { Emblem } from "../art/picture";
import type { Description, EffectInfo, ObjectiveInfo, View } from "../protocol";
import { glyphs, Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";

interface Props {
  content: Description;
  view: View;
}

function Entries({ things, done }: { things: (EffectInfo | ObjectiveInfo)[]; done?: boolean }) {
  const entries = things.map((thing) => {
    const id = "tag" in thing ? thing.tag : thing.name;
    return (
      <li key={id} class={done ? "entry entry-lit" : "entry"}>
        <span class="medallion">
          <Emblem id={id} art={thing.art} />
        </span>
        <div>
          <h3 class="entry-title">
            <Rich text={thing.title || id} />
            {done && (
              <span class="entry-aside">
                <Icon path={glyphs.check} /> {t("objective-done")}
              </span>
            )}
          </h3>
          <Rich class="entry-text" text={thing.description} />
        </div>
      </li>
    );
  });
  return <ul>{entries}</ul>;
}

export function effectsInForce({ content, view }: Props): EffectInfo[] {
  return content.effects.filter(({ tag }) => view.effects.includes(tag));
}

export function Effects(props: Props) {
  const effects = effectsInForce(props);
  return effects.length > 0 ? <Entries things={effects} /> : <p class="empty">{t("no-effects")}</p>;
}

export function ObjectiveList({ content, names, done }: { content: Description; names: string[]; done?: boolean }) {
  const wanted = new Set(names);
  return <Entries things={content.objectives.filter(({ name }) => wanted.has(name))} done={done} />;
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
