import { useErrorBoundary, useState } from "preact/hooks";
import { balance } from "../balance";
import { bench } from "../bench";
import { cards } from "../cards";
import { Button, Failure, Glyph, InSight, type Panel, type Subject, Toolbar, useStudio } from "../kit";
import { storyMap } from "../map";
import { odds } from "../odds";
import { state } from "../state";
import { timeline } from "../timeline";

const all: Panel[] = [state, odds, timeline, storyMap, cards, bench, balance];

/** The tabs, and each panel that has been opened. */
export function Panels({ chosen, subjects }: { chosen: string; subjects: Partial<Record<string, Subject>> }) {
  const { content, open } = useStudio();
  const panels = all.filter(({ suits }) => suits?.(content) ?? true);
  const current = panels.find(({ id }) => id === chosen) ?? state;
  const [opened] = useState(new Set<Panel>());
  opened.add(current);

  function onKeyDown({ key, currentTarget }: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && panels.at((panels.indexOf(current) + step) % panels.length);
    if (!next) return;
    open(next.id);
    (currentTarget as Element).querySelector<HTMLElement>(`#tab-${next.id}`)?.focus();
  }

  return (
    <>
      <div class="studio-tabs" role="tablist" aria-label="Panels" onKeyDown={onKeyDown}>
        {panels.map(({ id, title, icon }) => (
          <button
            key={id}
            id={`tab-${id}`}
            type="button"
            role="tab"
            title={title}
            aria-selected={id === current.id}
            tabIndex={id === current.id ? 0 : -1}
            onClick={() => open(id)}
          >
            <Glyph icon={icon} />
            <span>{title}</span>
          </button>
        ))}
      </div>
      {panels
        .filter((panel) => opened.has(panel))
        .map((panel) => (
          <div key={panel.id} class="studio-panel" role="tabpanel" aria-label={panel.title} hidden={panel !== current}>
            <InSight.Provider value={panel === current}>
              <Guarded panel={panel} subject={subjects[panel.id]} />
            </InSight.Provider>
          </div>
        ))}
    </>
  );
}

/** A fault in one panel leaves the game and the others working. */
function Guarded({ panel, subject }: { panel: Panel; subject?: Subject }) {
  const [error, retry] = useErrorBoundary((error) => reportError(error));
  if (!error) return <panel.Component subject={subject} />;
  return (
    <>
      <Failure>{`This panel has failed: ${error}`}</Failure>
      <Toolbar>
        <Button onClick={retry}>Open it again</Button>
      </Toolbar>
    </>
  );
}
