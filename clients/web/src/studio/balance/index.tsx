import "./balance.css";
import { Download, Eye, Play, Scale, Square } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../api";
import {
  Badge,
  Button,
  count,
  Empty,
  Failure,
  Field,
  figure,
  Glyph,
  NumberInput,
  type Panel,
  Select,
  sentence,
  Toolbar,
  useAnswer,
  useStudio,
} from "../kit";
import type { LabNews, LabSettings } from "../shapes";

/** A run of the lab, which stops if the page goes. */
function useLab() {
  const [progress, setProgress] = useState<[done: number, total: number]>();
  const [error, setError] = useState<string>();
  const running = useRef<AbortController>(null);
  async function run(order: LabSettings): Promise<void> {
    const own = new AbortController();
    running.current = own;
    setError(undefined);
    setProgress([0, order.runs]);
    await call("balance/run", order, { signal: own.signal, onProgress: setProgress }).catch(
      (refusal: Error) => own.signal.aborted || setError(refusal.message),
    );
    setProgress(undefined);
  }
  return { progress, error, run, stop: () => running.current?.abort() };
}

function Balance() {
  const { content, trial } = useStudio();
  const usual = useAnswer("balance/usual", {}).value;
  const [chosen, choose] = useState<Partial<LabSettings>>(trial?.order ?? {});
  const { progress, error, run, stop } = useLab();
  if (!usual) return null;
  const order = { ...usual.order, ...chosen, policy: chosen.policy || usual.order.policy || "random" };
  const number = (label: string, field: "runs" | "turns" | "fights", min: number) => (
    <Field label={label}>
      <NumberInput label={label} min={min} value={order[field]} onChange={(n) => choose({ ...chosen, [field]: n })} />
    </Field>
  );
  return (
    <>
      <Toolbar>
        {number("Runs", "runs", 1)}
        {content.story && number("Turns in each", "turns", 1)}
        {content.encounters.length > 0 && number("Fights a pairing", "fights", 0)}
        {content.story && (
          <Select
            label="Player"
            value={order.policy}
            options={usual.policies.map((name) => ({ value: name, label: name }))}
            onChange={(policy) => choose({ ...chosen, policy })}
          />
        )}
        <Button primary={!progress} icon={progress ? Square : Play} onClick={() => (progress ? stop() : run(order))}>
          {progress ? "Stop" : "Run the lab"}
        </Button>
        {progress && (
          <div class="s-row balance-progress">
            <progress aria-label="Games played" value={progress[0]} max={progress[1]} />
            {figure(progress[0])} of {figure(progress[1])}
          </div>
        )}
      </Toolbar>
      <Failure>{error}</Failure>
      {trial ? (
        <Report trial={trial} />
      ) : (
        <Empty icon={Scale} title="How does it play?">
          The lab plays the game many times, and reports what needs attention. Run it again after an edit, and it shows what the
          edit changed.
        </Empty>
      )}
    </>
  );
}

function Report({ trial }: { trial: LabNews }) {
  const { edition, move, open } = useStudio();
  const [page, setPage] = useState("report");
  useEffect(() => setPage("report"), [trial.number]);
  const stale = trial.edition !== edition;
  const address = `${trial.changes === null ? "report" : page}?${trial.number}`;
  const watch = async (kind: string) => (await move("balance/watch", { kind })) && open("timeline");
  return (
    <>
      <Toolbar>
        {trial.changes !== null && (
          <div class="s-row s-segments">
            <button type="button" aria-pressed={page === "report"} onClick={() => setPage("report")}>
              Report
            </button>
            <button type="button" aria-pressed={page === "changes"} onClick={() => setPage("changes")}>
              Since the last run: {count(trial.changes, "change")}
            </button>
          </div>
        )}
        {stale && <Badge tone="accent">The game has been edited since this run</Badge>}
        {!stale &&
          trial.oddities.map(({ kind, message }) => (
            <Button key={kind} icon={Eye} title={sentence(message)} onClick={() => watch(kind)}>
              {kind === "shortest_reign" ? "Watch the shortest reign" : `Watch the ${kind} run`}
            </Button>
          ))}
        <span class="s-spacer" />
        <a class="s-button" href={address} download={`${page}.html`}>
          <Glyph icon={Download} /> Download
        </a>
      </Toolbar>
      <iframe key={address} class="balance-report" src={address} title="The lab's report" />
    </>
  );
}

export const balance: Panel = { id: "balance", title: "Balance", icon: Scale, Component: Balance };
