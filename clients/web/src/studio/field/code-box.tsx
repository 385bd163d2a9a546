import "./field.css";
import type { EditorView } from "@codemirror/view";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLatest } from "../../input/listen";
import { sentence } from "../kit";
import { isWords, makeEditor, type Problem, type Setup, showPlaceholder, showText, underline } from "./editor";

export interface BoxProps extends Setup {
  /** "all" selects the text, so that typing replaces it. */
  autoFocus?: boolean | "all";
  findings?: readonly Problem[];
  /** More notes. */
  children?: ComponentChildren;
}

export const problemLine = ({ severity, message, hint }: Problem, index: number) => (
  <p key={index} data-tone={severity === "error" ? "bad" : "accent"}>
    {sentence(message)} {hint && <span class="s-muted">{sentence(hint)}</span>}
  </p>
);

/** A box for a rule or a text, with completion. Under it stands what is wrong with the text, or else what it means. */
export function CodeBox(props: BoxProps) {
  const { value, holds, autoFocus, findings = [], children } = props;
  const [parent, editor, setup] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null), useLatest(props)];
  const [explained, explain] = useState<string[]>([]);

  useLayoutEffect(() => {
    const view = makeEditor(parent.current as Element, setup, explain);
    editor.current = view;
    if (autoFocus) {
      const head = view.state.doc.length;
      view.dispatch({ selection: { anchor: autoFocus === "all" ? 0 : head, head } });
      view.focus();
    }
    return () => {
      setup.current = { ...setup.current, onFinish: undefined }; // losing the box is not leaving it
      view.destroy();
    };
  }, []);
  useLayoutEffect(() => void (editor.current && showText(editor.current, value)), [value]);
  useLayoutEffect(
    () => void (editor.current && props.placeholder && showPlaceholder(editor.current, props.placeholder)),
    [props.placeholder],
  );
  useLayoutEffect(() => void (editor.current && underline(editor.current, findings)), [JSON.stringify(findings)]);

  const tone = findings.some(({ severity }) => severity === "error") ? "bad" : findings.length > 0 ? "accent" : undefined;
  const lines = explained.length > 0 ? explained : holds?.about ? [holds.about] : [];
  return (
    <div class="field" data-words={isWords(holds) ? "" : undefined} data-tone={tone}>
      <div ref={parent} class="field-box" />
      <div class="field-notes">
        <div class="field-problems" aria-live="polite">
          {findings.map(problemLine)}
          {children}
        </div>
        <div class="field-help">
          {lines.map((line) => (
            <p key={line}>{sentence(line)}</p>
          ))}
        </div>
      </div>
    </div>
  );
}
