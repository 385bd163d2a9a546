// biome-ignore-all lint/a11y/useSemanticElements: the rows of a <table> cannot stand each at its own height
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useEvents } from "../../input/listen";
import { type Address, apply } from "../edits";
import { changeTo, type Finish, useDraft, ValueField } from "../field";
import { isShortcut, useFiles } from "../kit";
import type { Table } from "../shapes";
import { CellBar } from "./cell-bar";
import { cellAddress, textAt } from "./changes";
import { putCells, takeCells } from "./clipboard";
import type { Column } from "./columns";
import type { Commands } from "./commands";
import type { Marks } from "./marks";
import { type Item, Menu } from "./menu";
import type { Sorting } from "./order";
import { HeaderRow, Row, rowHeight } from "./rows";
import { afterKey, type Cell, headerRow, only, rangeOf, span, within } from "./selection";
import { usePointer } from "./use-pointer";
import { useScroll } from "./use-scroll";
import type { LiveTable } from "./use-table";
import type { View } from "./use-view";
import { sum, type Widths } from "./use-widths";

interface Props {
  table: Table;
  live: LiveTable;
  columns: Column[];
  widths: Widths;
  marks: Marks;
  view: View;
  commands: Commands;
  sorting?: Sorting;
  sort(column: number): void;
  /** What the menu offers. Their keys work without it. */
  menu: Item[][];
}

/** Room under a cell for its editor's notes. */
const editorRoom = 4 * rowHeight;

/** The cells of a table. Only those in sight are in the page. */
export function Sheet({ table, live, columns, widths, marks, view, commands, sorting, sort, menu }: Props) {
  const { tell } = useFiles();
  const { scroller, measure, bring, fitEditor, page, isFrozen, inSight, from, to } = useScroll(columns, widths);
  const [menuAt, setMenuAt] = useState<{ x: number; y: number }>();
  const [isOpen, setOpen] = useState(false);
  const { active, corner } = view.selection;
  const row = active.row === headerRow ? headerRow : view.rowAt(active.row);
  const [cell, findings] = [{ ...active, row }, marks.get(row)?.get(active.column)];
  const own = active.row === headerRow ? undefined : columns[active.column]?.own;
  const address = own && (table.at || table.rows[row]) ? cellAddress(table, row, active.column) : undefined;
  const [draft, keepDraft] = useDraft(address);
  const isEditing = !!address && (isOpen || !!draft);
  const id = useId();
  // A new id tells a screen reader that another cell is active.
  const activeId = `${id}-${active.row}-${active.column}`;
  const focus = () => scroller.current?.focus({ preventScroll: true });

  useLayoutEffect(() => live.hold(isEditing), [isEditing]);
  useLayoutEffect(() => () => live.hold(false), []);
  useLayoutEffect(() => {
    const { top, bottom, left, right } = rangeOf(view.selection);
    const isWholeColumns = top <= 0 && bottom > top && bottom >= view.order.length - 1;
    const isWholeRows = left === 0 && right === view.last.column;
    if (!isWholeColumns) bring(isWholeRows ? { ...corner, column: 0 } : corner, isEditing ? editorRoom : 0);
    if (isEditing) fitEditor();
  }, [active.row, active.column, corner.row, corner.column, isEditing, isFrozen, view.arrival]);

  // In a large table a new row takes a moment to come, and what is typed meanwhile is meant for it.
  const typedAhead = useRef("");
  useLayoutEffect(() => {
    if (live.isShifting || !typedAhead.current) return;
    edit(typedAhead.current);
    typedAhead.current = "";
  });

  function edit(text?: string) {
    const lock = commands.lockOn(row, active.column);
    if (live.isShifting) typedAhead.current += text ?? "";
    if (active.row === headerRow || live.isShifting) return;
    if (lock || !address) return lock && tell(lock, "info");
    if (text !== undefined) keepDraft({ at: address, text });
    view.select(only(active));
    setOpen(true);
  }

  /** Enter after some Tabs goes back to where they began, as when filling in rows. */
  const tabbedFrom = useRef<number>(null);
  function step(how: Finish): boolean {
    const { row, column } = view.selection.active;
    const down = { row: row + 1, column: tabbedFrom.current ?? column };
    const next = how === "enter" ? down : { row, column: column + (how === "next" ? 1 : -1) };
    tabbedFrom.current = how === "next" ? (tabbedFrom.current ?? column) : null;
    // Typing in the blank row has made another under it, which is not drawn yet.
    const reached = within(next, { ...view.last, row: view.last.row + Number(isEditing) });
    view.select(only(reached));
    return reached.column !== column;
  }

  function done(_: boolean, how: Finish) {
    setOpen(false);
    keepDraft(undefined);
    if (how === "leave") return;
    focus();
    if (how !== "escape") step(how);
    return true;
  }

  async function save(text: string, at: Address) {
    const label = `Change ${own?.heading}`;
    // A draft from before the page was loaded again may be for a row that has since moved.
    if (at.version !== address?.version) await apply(label, [changeTo(at, text, own?.literal)]);
    else commands.write(label, [{ row, column: active.column, text }]);
  }

  const isLeaving = useRef(false);
  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== event.currentTarget) return;
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const isFilled = ({ row, column }: Cell) => !!columns[column]?.text(table.rows[view.order[row] ?? -1] ?? { cells: [] });
    const selected = afterKey(view.selection, event, { last: view.last, lastFilled: view.order.length - 1, page, isFilled });
    const item = menu.flat().find(({ run, keys }) => run && keys && isShortcut(keys, event));
    const mayLeave = isLeaving.current;
    if (key !== "Shift") isLeaving.current = key === "Escape";

    if (item?.run) item.run();
    else if (selected) {
      tabbedFrom.current = null;
      view.select(selected);
    } else if (key === "Tab") {
      if (mayLeave || !step(shiftKey ? "previous" : "next")) return;
    } else if (key === "Escape") view.select(only(active));
    else if (key === "ContextMenu" || (key === "F10" && shiftKey)) {
      const { left = 0, bottom = 0 } = document.getElementById(activeId)?.getBoundingClientRect() ?? {};
      setMenuAt({ x: left, y: bottom });
    } else if (active.row === headerRow && (key === "Enter" || key === " ")) sort(active.column);
    else if (key === "Enter" || key === "F2") edit();
    // An accent or an input method goes on in the editor, which has the focus by the time that it types.
    else if (key === "Dead" || key === "Process") return void edit("");
    else if ([...key].length === 1 && (!(ctrlKey || metaKey) || event.getModifierState("AltGraph"))) edit(key);
    else return;
    event.preventDefault();
  }

  const withClipboard = (use: (clipboard: DataTransfer) => void) => (event: ClipboardEvent) => {
    if (document.activeElement !== scroller.current || !event.clipboardData) return;
    event.preventDefault();
    use(event.clipboardData);
  };
  useEvents({
    copy: withClipboard((clipboard) => putCells(clipboard, commands.cells())),
    cut: withClipboard((clipboard) => {
      putCells(clipboard, commands.cells());
      commands.clear("Cut");
    }),
    paste: withClipboard((clipboard) => clipboard.types.includes("text/plain") && commands.paste(takeCells(clipboard))),
  });
  const pointer = usePointer({ view, widths, edit, sort, openMenu: (x, y) => setMenuAt({ x, y }) });

  const editor = isEditing && own && address && (
    <ValueField
      address={address}
      value={textAt(table, row, active.column)}
      label={`${own.heading} of row ${table.first + row}`}
      holds={{ ...own.holds, roles: table.rows[row]?.roles }}
      literal={own.literal}
      findings={findings}
      autoFocus
      save={save}
      onTyping={() => setOpen(true)}
      onDone={done}
    />
  );
  const range = rangeOf(view.selection);
  const chosenIn = (place: number) => ({
    columns,
    inSight,
    ...(range.top <= place && place <= range.bottom ? { left: range.left, right: range.right } : { left: -1, right: -1 }),
    active: place === active.row ? active.column : -1,
    activeId: place === active.row ? activeId : undefined,
  });
  // The active row is always drawn, for the editor in it and for screen readers.
  const places = [...new Set([...span(Math.min(from, view.last.row + 1), Math.min(to, view.last.row)), active.row])];
  const style = {
    "--columns": [widths.label, ...widths.all].map((width) => `${width}px`).join(" "),
    "--label": `${widths.label}px`,
    "--row": `${rowHeight}px`,
    ...Object.fromEntries(columns.flatMap(({ own }, i) => (own ? [] : [[`--right${i}`, `${sum(widths.all.slice(i + 1))}px`]]))),
  };
  const closeMenu = (isLeft?: boolean) => {
    setMenuAt(undefined);
    if (!isLeft) focus();
  };

  return (
    <>
      <CellBar id={id} table={table} cell={cell} column={columns[cell.column]} findings={findings} edit={() => edit()} />
      <div
        ref={scroller}
        class="grid-sheet"
        role="grid"
        tabIndex={0}
        style={style}
        aria-label={table.title}
        aria-rowcount={view.last.row + 2}
        aria-colcount={columns.length + 1}
        aria-multiselectable
        aria-activedescendant={activeId}
        aria-describedby={id}
        aria-busy={live.isShifting || live.writes.length > 0}
        data-frozen={isFrozen ? "" : undefined}
        onScroll={measure}
        onKeyDown={onKeyDown}
        {...pointer}
      >
        <div role="rowgroup" class="grid-rows" style={{ height: `${(view.last.row + 2) * rowHeight + editorRoom}px` }}>
          <HeaderRow {...chosenIn(headerRow)} sorting={sorting} findings={marks.get(headerRow)} />
          {places
            .filter((place) => place !== headerRow)
            .sort((a, b) => a - b)
            .map((place) => (
              <Row
                key={place}
                {...chosenIn(place)}
                place={place}
                number={table.first + view.rowAt(place)}
                row={table.rows[view.rowAt(place)]}
                findings={marks.get(view.rowAt(place))}
                editor={place === active.row && editor}
              />
            ))}
        </div>
      </div>
      {menuAt && <Menu label="The chosen cells" {...menuAt} groups={menu} close={closeMenu} />}
    </>
  );
}
