import type { Description } from "../protocol";
import { Rich } from "../ui/rich";
import { t, type Word } from "../words";

function Topics({ topics }: { topics: [heading: Word, text: Word][] }) {
  return (
    <dl class="topics">
      {topics.map(([heading, text]) => (
        <div key={text}>
          <dt class="entry-title">{t(heading)}</dt>
          <dd>
            <Rich class="entry-text" text={t(text)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Help({ content }: { content: Description }) {
  const topics: [Word, Word][] = [];
  const aim = content.pillars.every(({ fatal_low, fatal_high }) => fatal_low && fatal_high) ? "" : "-some";
  const isRun = content.actions.length === 0 && content.encounters.length > 0;
  if (content.cards > 0)
    topics.push(["help-aim", `help-reigns${aim}`], ["help-answering", "help-swipe"], ["gauges", "help-dots"]);
  else if (content.story) topics.push(["help-aim", isRun ? "help-run" : "help-band"]);
  if (content.encounters.length > 0) topics.push(["help-battles", "help-battle"]);
  if (content.story)
    topics.push(["help-keyboard", content.cards > 0 ? "help-keys-deck" : isRun ? "help-keys-run" : "help-keys-band"]);
  topics.push(["help-gamepad", content.cards > 0 ? "help-pad-deck" : "help-pad"], ["saves", "help-saves"]);
  return <Topics topics={topics} />;
}

const credited = ["engine", "portraits", "icons", "type"] as const;

export function Credits() {
  return (
    <>
      <Topics topics={credited.map((part) => [`credits-${part}`, `credits-${part}-text`])} />
      <p class="empty">
        <a href="credits.txt" target="_blank" rel="noopener">
          {t("credits-full")}
        </a>
      </p>
    </>
  );
}
