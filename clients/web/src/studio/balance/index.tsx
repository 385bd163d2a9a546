import "./balance.css";
import { Download, Eye, Play, Scale, Square } from "lucide";
import { useEffect, useState } from "preact/hooks";
import {
  Badge,
  Button,
  count,
  Empty,
  Failure,
  Field,
  figure,
  Glyph,
  NumberField,
  Select,
  sentence,
  Toolbar,
  useAnswer,
  useLongCall,
  useStudio,
} from "../kit";
import type { LabNews, LabSettings } from "../shapes";

export function Balance() {
  const { content, trial } = useStudio();
  const usual = useAnswer("balance/usual", {}).value;
  const [chosen, choose] = useState<Partial<LabSettings>>(trial?.order ?? {});
  const [error, setError] = useState<string>();
  const { running, begin } = useLongCall<"balance/run", [done: number, total: number]>("balance/run");
  if (!usual) return null;
  const order = { ...usual.order, ...chosen, policy: chosen.policy || usual.order.policy || "random" };
  const [done, total] = running?.progress ?? [0, order.runs];
  const run = () => {
    setError(undefined);
    begin(order).catch((refusal: Error) => setError(refusal.message));
  };
  const setPolicy = (policy: string) => choose({ ...chosen, policy });
  const number = (label: string, field: "runs" | "turns" | "fights", min: number) => (
    <NumberField label={label} min={min} value={order[field]} onChange={(n) => choose({ ...chosen, [field]: n })} />
  );
  return (
    <>
      <Toolbar>
        {number("Runs", "runs", 1)}
        {content.story && number("Turns in each", "turns", 1)}
        {content.encounters.length > 0 && number("Fights a pairing", "fights", 0)}
        {content.story && (
          <Field label="Player">
            <Select label="Player" value={order.policy} options={usual.policies} onChange={setPolicy} />
          </Field>
        )}
        <Button primary={!running} icon={running ? Square : Play} onClick={running?.stop ?? run}>
          {running ? "Stop" : "Run the lab"}
        </Button>
        {running && (
          <div class="s-row balance-progress">
            <progress aria-label="Games played" value={done} max={total} />
            {figure(done)} of {figure(total)}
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
