import "./timeline.css";
import { BookmarkPlus, ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, FlaskConical, FolderOpen, Save } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FilePicker, largestFile } from "../../shell/files";
import { Body, Button, base64Of, count, Failure, IconButton, More, NumberInput, Toolbar, usePlayAnswer, useStudio } from "../kit";
import type { StepRange } from "../shapes";
import { Bookmarks, NewBookmark } from "./bookmarks";
import { MomentRow } from "./moment";
import { Saving, stretchOf } from "./saving";
import { Tests } from "./tests";

export function Timeline() {
  const { game, now, move, tell } = useStudio();
  const [reach, setReach] = useState(60);
  const [testing, setTesting] = useState(false);
  const [form, setForm] = useState<"bookmark" | "save">();
  const [ends, setEnds] = useState<Partial<StepRange>>({});
  const stretch = form === "save" ? stretchOf(ends, now) : undefined;
  const bookmarks = usePlayAnswer("bookmarks", {}).value ?? [];
  const { value: moments = [], error, busy } = usePlayAnswer("timeline", { reach });
  const list = useRef<HTMLOListElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const current = () => list.current?.querySelector<HTMLElement>("[aria-current] > button");
  const opener = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    current()?.parentElement?.scrollIntoView({ block: "nearest" });
    if (document.activeElement?.matches(".timeline-move")) current()?.focus({ preventScroll: true });
  }, [busy, now.moment, form]);

  const toggle = (which: typeof form) => (event: MouseEvent) => {
    opener.current = event.currentTarget as HTMLElement;
    setEnds({});
    setForm(form === which ? undefined : which);
  };
  const close = () => {
    setForm(undefined);
    opener.current?.focus();
  };

  async function open(file?: File): Promise<void> {
    if (!file) return;
    if (file.size > largestFile) return tell(`${file.name} is larger than the limit of 32 MiB.`, "bad");
    const data = await base64Of(file).catch(({ message }: Error) => tell(`${message}.`, "bad"));
    if (data === undefined) return;
    const opened = await move("open", { name: file.name, data });
    if (opened) setEnds({});
    if (opened) tell([`Opened ${file.name}, with ${count(opened.moves, "move")}.`, ...(opened.notices ?? [])].join(" "));
  }

  function onKeyDown(event: KeyboardEvent) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const step = { Home: 0, End: now.steps }[event.key];
    if (!by && step === undefined) return;
    event.preventDefault();
    void move("go", { by, step });
  }

  const [atStart, atEnd] = [now.step === 0, now.step === now.steps];
  const go = (step: number) => move("go", { step });
  const marksOf = (id: number) => bookmarks.filter(({ moment }) => moment === id).map(({ name }) => name);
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
          <NumberInput slider label="Move" min={0} max={now.steps} value={now.step} onChange={go} />
          <IconButton icon={ChevronRight} label="One step on" disabled={atEnd} onClick={() => move("go", { by: 1 })} />
          <IconButton icon={ChevronLast} label="To the end" disabled={atEnd} onClick={() => go(now.steps)} />
          <span class="s-muted">
            {now.step} of {now.steps}
          </span>
        </div>
        <Button icon={BookmarkPlus} label="Bookmark…" aria-expanded={form === "bookmark"} onClick={toggle("bookmark")} />
        <Button icon={FolderOpen} title="A player's recording or save" onClick={() => picker.current?.click()}>
          Open…
        </Button>
        <Button icon={Save} title="As a test or a recording" aria-expanded={!!stretch} onClick={toggle("save")}>
          Save…
        </Button>
        {game.has_tests && (
          <Button label="Tests" icon={FlaskConical} aria-expanded={testing} onClick={() => setTesting(!testing)} />
        )}
        <FilePicker input={picker} onPick={open} />
      </Toolbar>
      {form === "bookmark" && <NewBookmark close={close} />}
      {stretch && <Saving stretch={stretch} choose={(end) => setEnds({ ...ends, ...end })} close={close} />}
      <Bookmarks bookmarks={bookmarks} onEmptied={() => current()?.focus()} />
      {testing && <Tests />}
      <Failure>{error}</Failure>
      <Body label="The moves" busy={busy}>
        <More left={moments[0]?.step ?? 0} onClick={farther} />
        <ol ref={list} class="timeline" onKeyDown={onKeyDown}>
          {moments.map((moment) => (
            <MomentRow key={moment.id} moment={moment} stretch={stretch} marks={marksOf(moment.id)} />
          ))}
        </ol>
        <More left={now.steps - (moments.at(-1)?.step ?? now.steps)} onClick={farther} />
      </Body>
    </div>
  );
}
