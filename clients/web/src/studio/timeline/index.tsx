import "./timeline.css";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, FlaskConical, FolderOpen, Save } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FilePicker, largestFile } from "../../shell/files";
import { Body, Button, count, Failure, IconButton, More, NumberInput, Toolbar, usePlayAnswer, useStudio } from "../kit";
import type { StepRange } from "../shapes";
import { MomentRow } from "./moment";
import { Saving } from "./saving";
import { Tests } from "./tests";

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice());
  });
}

export function Timeline() {
  const { game, now, move, tell } = useStudio();
  const [reach, setReach] = useState(60);
  const [testing, setTesting] = useState(false);
  const [stretch, setStretch] = useState<StepRange>();
  const { value: moments = [], error, busy } = usePlayAnswer("timeline", { reach });
  const list = useRef<HTMLOListElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const showCurrent = () => list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  useLayoutEffect(showCurrent, [busy, now.moment, !stretch]);

  async function open(file?: File): Promise<void> {
    if (!file) return;
    if (file.size > largestFile) return tell(`${file.name} is larger than the limit of 32 MiB.`, "bad");
    const data = await base64Of(file).catch(() => tell(`${file.name} cannot be read.`, "bad"));
    if (data === undefined) return;
    const opened = await move("open", { name: file.name, data });
    if (opened) tell([`Opened ${file.name}, with ${count(opened.moves, "move")}.`, ...(opened.notices ?? [])].join(" "));
  }

  function onKeyDown(event: KeyboardEvent) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    void move("go", { by });
  }

  const [atStart, atEnd] = [now.step === 0, now.step === now.steps];
  const go = (step: number) => move("go", { step });
  const farther = () => setReach(reach * 4);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping a file is a short cut for the button that opens one
    <div
      class="studio-panel"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        void open(event.dataTransfer?.files[0]);
      }}
    >
      <Toolbar>
        <div class="s-row timeline-steps">
          <IconButton icon={ChevronFirst} label="To the start" disabled={atStart} onClick={() => go(0)} />
          <IconButton icon={ChevronLeft} label="One step back" disabled={atStart} onClick={() => move("go", { by: -1 })} />
          <NumberInput slider label="Step" min={0} max={now.steps} value={now.step} onChange={go} />
          <IconButton icon={ChevronRight} label="One step on" disabled={atEnd} onClick={() => move("go", { by: 1 })} />
          <IconButton icon={ChevronLast} label="To the end" disabled={atEnd} onClick={() => go(now.steps)} />
          <span class="s-muted">
            {now.step} of {now.steps}
          </span>
        </div>
        <Button icon={FolderOpen} title="A player's recording or save" onClick={() => picker.current?.click()}>
          Open…
        </Button>
        <Button icon={Save} aria-expanded={!!stretch} onClick={() => setStretch(stretch ? undefined : { from: 0, to: now.step })}>
          Save…
        </Button>
        {game.has_tests && (
          <Button label="Tests" icon={FlaskConical} aria-expanded={testing} onClick={() => setTesting(!testing)} />
        )}
        <FilePicker input={picker} onPick={open} />
      </Toolbar>
      {stretch && <Saving stretch={stretch} setStretch={setStretch} />}
      {testing && <Tests saved={!stretch} />}
      <Failure>{error}</Failure>
      <Body label="The moves" busy={busy}>
        <More left={moments[0]?.step ?? 0} onClick={farther} />
        <ol ref={list} class="timeline" onKeyDown={onKeyDown}>
          {moments.map((moment) => (
            <MomentRow key={moment.id} moment={moment} stretch={stretch} />
          ))}
        </ol>
        <More left={now.steps - (moments.at(-1)?.step ?? now.steps)} onClick={farther} />
      </Body>
    </div>
  );
}
