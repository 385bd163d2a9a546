import { type IconNode, TriangleAlert } from "lucide";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Glyph } from "./controls";
import { figure, sentence } from "./words";

interface Children {
  children?: ComponentChildren;
}

export function Toolbar({ children }: Children) {
  return <div class="s-toolbar">{children}</div>;
}

type BodyProps = Children & { label: string; class?: string; busy?: boolean };

/** The part of a panel that scrolls. */
export function Body({ label, class: className = "", busy, children }: BodyProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class={`s-body ${className}`} aria-label={label} aria-busy={busy} tabIndex={0}>
      {children}
    </section>
  );
}

interface SectionProps {
  title: string;
  count?: number;
  aside?: ComponentChildren;
}

export function Section({ title, count, aside, children }: Children & SectionProps) {
  return (
    <section class="s-section" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {count !== undefined && <span class="s-count">{figure(count)}</span>}
        <span class="s-spacer" />
        {aside}
      </header>
      {children}
    </section>
  );
}

export type Tone = "good" | "bad" | "info" | "accent";

export function Badge({ tone, children }: Children & { tone?: Tone }) {
  return (
    <span class="s-badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function Note({ children }: Children) {
  return <p class="s-note">{children}</p>;
}

export function Empty({ icon, title, children }: Children & { icon: IconNode; title: string }) {
  return (
    <div class="s-empty">
      <Glyph icon={icon} />
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

export function Failure({ children }: { children?: string }) {
  if (!children) return null;
  return (
    <p class="s-failure" role="alert">
      <Glyph icon={TriangleAlert} />
      {sentence(children)}
    </p>
  );
}

export function More({ left, onClick }: { left: number; onClick(): void }) {
  if (left <= 0) return null;
  return (
    <button type="button" class="s-more" onClick={onClick}>
      {figure(left)} more…
    </button>
  );
}

/** The first of a long list, and a button for more. */
export function useFirst<Item>(items: Item[], atFirst: number): [Item[], VNode] {
  const [most, setMost] = useState(atFirst);
  return [items.slice(0, most), <More key="more" left={items.length - most} onClick={() => setMost(most * 3)} />];
}

interface ListProps<Item> extends SectionProps {
  items: Item[];
  atFirst: number;
  class?: string;
  note?: string;
  /** It is shown even with no items. */
  always?: boolean;
  children(item: Item, i: number): VNode;
}

/** A section that counts some items, and lists the first of them. */
export function List<Item>({ items, atFirst, class: className, note, always, children, ...section }: ListProps<Item>) {
  const [shown, more] = useFirst(items, atFirst);
  if (items.length === 0 && !always) return null;
  return (
    <Section count={items.length} {...section}>
      {note && <Note>{note}</Note>}
      <ul class={className}>{shown.map(children)}</ul>
      {more}
    </Section>
  );
}
