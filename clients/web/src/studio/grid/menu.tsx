import { useLayoutEffect, useRef } from "preact/hooks";

export interface Item {
  label: string;
  about?: string;
  /** As `isShortcut` takes them. */
  keys?: string;
  /** It is not offered without one. */
  run?: (() => unknown) | false;
}

/** A menu at a point of the window. It closes once it is used or left. */
export function Menu({
  label,
  x,
  y,
  groups,
  close,
}: {
  label: string;
  x: number;
  y: number;
  groups: Item[][];
  close(isLeft?: boolean): void;
}) {
  const menu = useRef<HTMLDivElement>(null);
  const buttons = () => [...(menu.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => {
    const box = menu.current as HTMLElement;
    box.style.left = `${Math.min(x, innerWidth - box.offsetWidth - 8)}px`;
    box.style.top = `${Math.max(8, Math.min(y, innerHeight - box.offsetHeight - 8))}px`;
    buttons()[0]?.focus();
  }, [x, y]);

  function onKeyDown(event: KeyboardEvent) {
    const [all, step] = [buttons(), { ArrowDown: 1, ArrowUp: -1 }[event.key]];
    if (step) all.at((all.indexOf(event.target as HTMLButtonElement) + step) % all.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  }

  const offered = groups.map((items) => items.filter(({ run }) => run)).filter(({ length }) => length > 0);
  return (
    <div
      ref={menu}
      class="grid-menu"
      role="menu"
      aria-label={label}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onContextMenu={(event) => event.preventDefault()}
      onFocusOut={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget as Node) || close(true)}
    >
      {offered.map((items, i) => [
        i > 0 && <hr key={i} />,
        items.map(({ label, about, keys, run }) => (
          <button
            key={label}
            type="button"
            role="menuitem"
            onClick={() => {
              close();
              if (run) run();
            }}
          >
            <span>{label}</span> {keys && <kbd>{keys}</kbd>} {about && <small>{about}</small>}
          </button>
        )),
      ])}
    </div>
  );
}
