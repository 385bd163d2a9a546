// The controls for a value that has no parts.
import { useContext, useRef } from "preact/hooks";
import { CodeBox, problemLine } from "../field";
import type { FormFinding } from "../shapes";
import { FormScope, type PartProps } from "./scope";
import { equal, parsed, sameWord, written } from "./shape";

export function Problems({ findings }: { findings: FormFinding[] }) {
  return (
    <div class="field-notes field-problems" aria-live="polite">
      {findings.map(problemLine)}
    </div>
  );
}

export function Typed({ shape, value, set, label, about, inherited, findings }: PartProps) {
  const { roles } = useContext(FormScope);
  // "1." and "1" are one value, and the box must keep the one that is being typed.
  const typed = useRef("");
  const text = equal(parsed(typed.current, shape), value) ? typed.current : written(value, shape);
  return (
    <CodeBox
      value={text}
      label={label}
      holds={{ kind: "plain", ...shape.holds, roles, about }}
      placeholder={written(inherited, shape)}
      findings={findings}
      onInput={(text) => {
        typed.current = text;
        set(parsed(text, shape));
      }}
    />
  );
}

/** One of some words, or yes or no. A word that is none of them is offered too, so that it can be seen and fixed. */
export function Chosen({ shape, value, set, label, about, inherited, findings, needed }: PartProps & { needed?: boolean }) {
  const offered: unknown[] = shape.is === "flag" ? [true, false] : (shape.holds?.words ?? []);
  const isValue = (option: unknown) => option === value || (typeof option === "string" && sameWord(value, option));
  const options = value === undefined || offered.some(isValue) ? offered : [...offered, value];
  const nameOf = (option: unknown) => (typeof option === "boolean" ? (option ? "yes" : "no") : String(option));
  return (
    <>
      <select
        class="s-input"
        aria-label={label}
        title={about}
        value={options.findIndex(isValue)}
        onChange={({ currentTarget }) => set(options[Number(currentTarget.value)])}
      >
        {(!needed || value === undefined) && (
          <option value={-1}>{inherited === undefined ? "—" : `(${nameOf(inherited)})`}</option>
        )}
        {options.map((option, i) => (
          <option key={i} value={i}>
            {nameOf(option)}
          </option>
        ))}
      </select>
      <Problems findings={findings} />
    </>
  );
}

/** Any of some words. */
export function Ticked({ shape, value, set, label, about, inherited, findings }: PartProps<unknown[]>) {
  const ticked = value ?? (Array.isArray(inherited) ? inherited : []);
  const known = shape.item?.holds?.words ?? [];
  const words = [...known, ...ticked.filter((item) => !known.some((word) => sameWord(item, word))).map(String)];
  const tick = (word: string, on: boolean) => {
    const next = on ? [...ticked, word] : ticked.filter((item) => !sameWord(String(item), word));
    set(next.length > 0 || inherited !== undefined ? next : undefined);
  };
  return (
    <>
      <fieldset class="s-wrap form-ticks" aria-label={label} title={about}>
        {words.map((word) => (
          <label key={word} class="s-check">
            <input
              type="checkbox"
              checked={ticked.some((item) => sameWord(String(item), word))}
              onChange={({ currentTarget }) => tick(word, currentTarget.checked)}
            />
            {word}
          </label>
        ))}
      </fieldset>
      <Problems findings={findings} />
    </>
  );
}
