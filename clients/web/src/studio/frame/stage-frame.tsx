import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKept, useStudio } from "../kit";
import type { Playable } from "../news";
import { OnTable } from "./on-table";

/** The least room for the game, which is the smallest phone's, and for the panels. */
const least = { stage: 320, panels: 420 };

/** The game, in a page of its own so that it lays itself out as on a screen of that size, and the handle that widens it. */
export function StageFrame({ hidden }: { hidden: boolean }) {
  const { edition, game, now } = useStudio();
  const frame = useRef<HTMLIFrameElement>(null);
  const [loads, setLoads] = useState(0);
  const [width, keepWidth] = useKept("stage-width", 420);
  const setWidth = (wanted: number) => keepWidth(Math.round(Math.max(least.stage, Math.min(wanted, innerWidth - least.panels))));

  useLayoutEffect(() => {
    const playable: Playable = { edition, game, now };
    if (loads) frame.current?.contentWindow?.postMessage({ playable }, location.origin);
  }, [loads, now]);

  return (
    <div class="studio-stage" hidden={hidden} style={{ width: `${width}px` }}>
      <iframe ref={frame} src="stage.html" title="The game" onLoad={() => setLoads(loads + 1)} />
      <OnTable />
      {/* biome-ignore lint/a11y/useSemanticElements: a separator that can be moved is a control, which <hr> is not */}
      <div
        class="studio-handle"
        role="separator"
        aria-label="The game's width"
        aria-orientation="vertical"
        aria-valuenow={width}
        aria-valuemin={least.stage}
        aria-valuemax={Math.max(width, innerWidth - least.panels)}
        tabIndex={0}
        onKeyDown={({ key }) => setWidth(width + ({ ArrowLeft: -40, ArrowRight: 40 }[key] ?? 0))}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && setWidth(event.clientX)}
      />
    </div>
  );
}
