import laurels from "icon:laurel-crown";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Emblem, Portrait } from "../art/picture";
import type { Description, GameEvent, Reply } from "../protocol";
import { announce } from "../ui/announce";
import { Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { t } from "../words";
import { pillarChanges } from "./gauges";
import { characterOf } from "./props";

const showFor = 2800;
/** A player who is quicker than the news misses the oldest. */
const backlog = 4;

interface Item {
  sign: ComponentChildren;
  text: string;
}

function itemOf({ type, name = "", from = 0, to = 0 }: GameEvent, content: Description): Item | undefined {
  switch (type) {
    case "Arrived":
    case "Left":
    case "Killed": {
      const who = characterOf(content, name);
      const word = type === "Arrived" ? "arrived" : type === "Left" ? "left" : "killed";
      return { sign: <Portrait id={name} art={who.art} />, text: t(word, { name: who.name }) };
    }
    case "EffectStarted":
    case "EffectEnded": {
      const effect = content.effects.find(({ tag }) => tag === name);
      const text = t(type === "EffectStarted" ? "effect-started" : "effect-ended", { title: effect?.title || name });
      return { sign: <Emblem id={name} art={effect?.art} />, text };
    }
    case "ObjectiveAchieved": {
      const title = content.objectives.find((objective) => objective.name === name)?.title || name;
      return { sign: <Icon path={laurels} />, text: t("achieved", { title }) };
    }
    case "DeckChanged": {
      const card = content.battle_cards.find(({ id }) => id === name);
      return {
        sign: <Emblem id={name} art={card?.art} />,
        text: t(to > from ? "card-gained" : "card-lost", { name: card?.name ?? name }),
      };
    }
  }
  return undefined;
}

/** What is worth telling. A new reign resets the cast and the effects, and one who is killed also leaves: neither is news. */
function newsworthy(events: GameEvent[]): GameEvent[] {
  const reset = events.findIndex(({ type }) => type === "NewReign");
  const killed = new Set(events.filter(({ type }) => type === "Killed").map(({ name }) => name));
  return events.filter(
    ({ type, name }, i) => (reset < 0 || i < reset || type === "ObjectiveAchieved") && !(type === "Left" && killed.has(name)),
  );
}

/** The item to show, and a way to move on to the next. */
export interface Bulletin {
  showing?: Item;
  next(): void;
}

/** Tells a screen reader at once what each reply brought, and queues it for the screen, where it waits out any battle. */
export function useNews(reply: Reply | undefined, content: Description): Bulletin {
  const [items, setItems] = useState<Item[]>([]);
  useEffect(() => {
    if (!reply) return;
    const fresh = newsworthy(reply.events).flatMap((event) => itemOf(event, content) ?? []);
    const changes = pillarChanges(reply.events);
    for (const { name, label } of content.pillars) {
      const change = changes.get(name);
      if (change)
        announce(t(change > 0 ? "pillar-rose" : "pillar-fell", { pillar: label, value: reply.view.pillars[name] ?? 0 }));
    }
    for (const { text } of fresh) announce(text);
    if (fresh.length > 0) setItems((waiting) => [...waiting.slice(-Math.max(1, backlog - fresh.length)), ...fresh]);
  }, [reply]);

  return { showing: items[0], next: () => setItems((all) => all.slice(1)) };
}

export function News({ showing, next }: Bulletin) {
  useEffect(() => {
    const timer = showing && setTimeout(next, showFor);
    return () => clearTimeout(timer);
  }, [showing]);

  if (!showing) return null;
  return (
    <div key={showing.text} class="news" aria-hidden="true">
      <span class="medallion">{showing.sign}</span>
      <Rich text={showing.text} />
    </div>
  );
}
