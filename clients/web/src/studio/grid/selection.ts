// The chosen cells of a grid, by where they stand on the screen, and what the keys do to them.
import { isShortcut, type Keys } from "../kit/shortcuts";

export interface Cell {
  row: number;
  column: number;
}

/** The row of the headings, which the keys reach like any other. */
export const headerRow = -1;

/** `active` is where typing goes, and `corner` the opposite corner of the range. */
export interface Selection {
  active: Cell;
  corner: Cell;
}

export const only = (cell: Cell): Selection => ({ active: cell, corner: cell });

export interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export const rangeOf = ({ active: a, corner: b }: Selection): Range => ({
  top: Math.min(a.row, b.row),
  bottom: Math.max(a.row, b.row),
  left: Math.min(a.column, b.column),
  right: Math.max(a.column, b.column),
});

export const isIn = ({ top, bottom, left, right }: Range, { row, column }: Cell) =>
  top <= row && row <= bottom && left <= column && column <= right;

/** The whole numbers from one to another. */
export const span = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

export interface Extent {
  /** The last cell, which may be in the blank row under the table. */
  last: Cell;
  /** The last row that the table has. */
  lastFilled: number;
  /** How many rows are in sight. */
  page: number;
  isFilled(cell: Cell): boolean;
}

export const within = ({ row, column }: Cell, last: Cell): Cell => ({
  row: Math.max(headerRow, Math.min(row, last.row)),
  column: Math.max(0, Math.min(column, last.column)),
});

/** The selection after a key, or undefined if it is not one that selects. */
export function afterKey(selection: Selection, keys: Keys, extent: Extent): Selection | undefined {
  const { key, shiftKey, ctrlKey, metaKey } = keys;
  const { active, corner } = selection;
  const { last, lastFilled } = extent;
  const far = ctrlKey || metaKey;
  if (isShortcut("Ctrl+A", keys)) return { active: { row: headerRow, column: 0 }, corner: { ...last, row: lastFilled } };
  if (key === " " && shiftKey) return { active: { ...active, column: 0 }, corner: { ...corner, column: last.column } };
  if (key === " " && far) return { active: { ...active, row: 0 }, corner: { ...corner, row: Math.max(0, lastFilled) } };
  const to = destination(shiftKey ? corner : active, key, far, extent);
  return to && (shiftKey ? { active, corner: within(to, last) } : only(within(to, last)));
}

const arrows: Partial<Record<string, Cell>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

const stepped = (from: Cell, step: Cell): Cell => ({ row: from.row + step.row, column: from.column + step.column });

function destination(from: Cell, key: string, far: boolean, extent: Extent): Cell | undefined {
  const step = arrows[key];
  if (step) return far ? edgeOfData(from, step, extent) : stepped(from, step);
  return {
    Home: { row: far ? 0 : from.row, column: 0 },
    End: { row: far ? extent.lastFilled : from.row, column: extent.last.column },
    PageUp: { ...from, row: Math.max(0, from.row - extent.page) },
    PageDown: { ...from, row: from.row + extent.page },
  }[key];
}

/** Ctrl and an arrow go to the end of a run of filled cells, or across a gap to the next. */
function edgeOfData(from: Cell, step: Cell, { last, lastFilled, isFilled }: Extent): Cell {
  const table = { top: Math.min(0, from.row), bottom: Math.max(lastFilled, from.row), left: 0, right: last.column };
  const inRun = isFilled(from) && isFilled(stepped(from, step));
  let at = from;
  for (let next = stepped(at, step); isIn(table, next) && (!inRun || isFilled(next)); next = stepped(at, step)) {
    at = next;
    if (!inRun && isFilled(at)) break;
  }
  return at;
}
