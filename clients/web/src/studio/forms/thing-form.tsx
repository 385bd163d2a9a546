import { Copy, Trash2 } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { plain } from "../../ui/rich";
import { RenameButton } from "../edits/rename";
import { canEdit } from "../edits/saving";
import { Badge, Button, Failure, isShortcut, Note, PlaceLink, Select, useStudio } from "../kit";
import type { Opened } from "../shapes";
import { follow, keep, type Target, turnTo } from "./desk";
import { Group } from "./group";
import { kinds, subjectOf } from "./kinds";
import { Preview } from "./preview";
import { Removal } from "./removal";
import { FormScope, pathMark } from "./scope";
import type { Fields, Shapes } from "./shape";
import { type Form, useForm } from "./use-form";

const controls = "[contenteditable], input, select:not(.form-way), button";

/** Returns a function that puts the focus in a part of a form, as soon as that is drawn. */
function useFocus(form: { current: HTMLElement | null }, first?: string[]) {
  const wanted = useRef(first);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const part = wanted.current && form.current?.querySelector(`[data-path="${CSS.escape(pathMark(wanted.current))}"]`);
    if (!part) return;
    wanted.current = undefined;
    (part.matches(controls) ? (part as HTMLElement) : part.querySelector<HTMLElement>(controls))?.focus();
  });
  return (path: string[]) => {
    wanted.current = path;
    redraw({});
  };
}

export function ThingForm({ target, shapes, takeFocus }: { target: Target; shapes: Shapes; takeFocus: boolean }) {
  const { open } = useStudio();
  const form = useForm(target);
  const { opened, value, trial } = form;
  const element = useRef<HTMLFormElement>(null);
  const focus = useFocus(element, takeFocus ? [] : undefined);
  const [removing, setRemoving] = useState(false);
  const shape = shapes[opened?.shape ?? ""];
  if (!opened || !value || !shape)
    return (
      <div class="form-thing">
        <Failure>{form.problem}</Failure>
      </div>
    );

  const save = async (force = false) => {
    const key = await form.save(force);
    if (key && target.from) open("map", { kind: target.kind, key });
    return key;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!isShortcut("Ctrl+S", event)) return;
    event.preventDefault();
    save();
  };
  const title = opened.key ? String(value[opened.name_key] ?? kinds[target.kind].one) : `New ${kinds[target.kind].one}`;
  const submit = (event: Event) => {
    event.preventDefault();
    save();
  };
  const subject = subjectOf(target.kind, opened.key);
  return (
    <section class="form-thing" aria-label={`The ${kinds[target.kind].one}`} aria-busy={trial.busy || form.saving}>
      <header class="s-wrap">
        <h2 class="s-clip">{target.kind === "settings" ? "Settings" : title}</h2>
        <Whereabouts {...{ target, opened, form }} />
        <span class="s-spacer" />
        {opened.key && subject && canEdit() && (
          <>
            <Button icon={Copy} label="Copy" onClick={() => turnTo({ kind: target.kind, copy: opened.key })} />
            <Button icon={Trash2} label="Delete" aria-expanded={removing} onClick={() => setRemoving(!removing)} />
            {!form.unsaved && (
              <RenameButton
                kind={subject.kind}
                name={opened.key.startsWith("#") ? String(value[opened.name_key] ?? "") : opened.key}
                onRenamed={(key) => turnTo({ kind: target.kind, key })}
              />
            )}
          </>
        )}
      </header>
      {removing && <Removal target={{ kind: target.kind, key: opened.key }} name={title} close={() => setRemoving(false)} />}
      <div class="form-columns">
        <form ref={element} onKeyDown={onKeyDown} onSubmit={submit}>
          <div class="form-fields" data-path={pathMark([])}>
            <FormScope.Provider value={{ shapes, roles: [], focus }}>
              <Group
                {...{ shape, value, path: [], label: title }}
                key={opened.shape}
                set={(next) => form.set(next as Fields)}
                inherited={trial.tried?.inherited}
                findings={trial.tried?.findings ?? []}
              />
            </FormScope.Provider>
          </div>
          <Footer {...{ target, opened, form, save }} />
        </form>
        <Preview kind={target.kind} savedAs={opened.key} form={form} />
      </div>
    </section>
  );
}

interface Props {
  target: Target;
  opened: Opened;
  form: Form;
}

/** Where a thing is written, or will be. */
function Whereabouts({ target: { from }, opened: { place, homes = [], in: home = "" }, form }: Props) {
  if (place) return <PlaceLink place={place} short />;
  return (
    <>
      {from && <Badge tone="info">after “{plain(from.label)}”</Badge>}
      {homes.length > 1 ? (
        <Select label="The file that it goes in" value={home} options={homes} onChange={form.moveTo} />
      ) : (
        <span class="s-code s-muted s-clip">{home}</span>
      )}
    </>
  );
}

function Footer({ target, opened, form, save }: Props & { save(force?: boolean): Promise<string | undefined> }) {
  const { unsaved, saving, value = {}, trial } = form;
  const conflicts = unsaved ? (trial.tried?.conflicts ?? []) : [];
  const addAnother = async () => (await save()) && turnTo({ kind: target.kind, in: opened.in });
  const addAgain = () =>
    follow(target, { kind: target.kind }, { opened: { ...opened, key: "", place: undefined, value: {} }, value });
  const discard = () => {
    keep(target);
    turnTo(opened.key && !form.isGone ? target : undefined);
  };
  if (!canEdit())
    return (
      <footer>
        <Note>A bundled game cannot be saved. Make your own copy with cardloom new --template.</Note>
      </footer>
    );
  const isRenamed = !!opened.key && !!opened.value[opened.name_key] && opened.value[opened.name_key] !== value[opened.name_key];
  return (
    <footer>
      <Failure>{form.problem}</Failure>
      {isRenamed && (
        <Note>This changes the name only here. To change it wherever it is used, discard this and press Rename.</Note>
      )}
      {conflicts.length > 0 && (
        <Failure>{`The file has changed too, in ${conflicts.map((path) => path.join(".")).join(", ")}. Save yours over that, or discard yours`}</Failure>
      )}
      <div class="s-wrap">
        {form.isGone ? (
          <Button primary label="Make it a new one" onClick={addAgain} />
        ) : conflicts.length > 0 ? (
          <Button primary label="Save mine" onClick={() => save(true)} />
        ) : (
          <Button submit primary={unsaved || !opened.key} label="Save" title="Enter, or Ctrl+S" />
        )}
        {!opened.key && !target.from && <Button label="Save and add another" onClick={addAnother} />}
        {(unsaved || !opened.key) && <Button label="Discard" onClick={discard} />}
        <span class="s-muted" role="status">
          {saving ? "Saving…" : unsaved || !opened.key ? "Not saved yet" : "Saved"}
        </span>
      </div>
    </footer>
  );
}
