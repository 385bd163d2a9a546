// The parts of the grid that need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../load.js";

const { parseCells, putCells, takeCells } = await load("studio/grid/clipboard.ts");
const { ownColumns } = await load("studio/grid/columns.ts");
const { filterFor, readFilter, sorted } = await load("studio/grid/order.ts");
const { afterKey, only } = await load("studio/grid/selection.ts");
const { isShortcut } = await load("studio/kit/shortcuts.ts");

function copied(cells) {
  const forms = {};
  putCells({ setData: (type, data) => Object.assign(forms, { [type]: data }) }, cells);
  return forms;
}

test("cells are read as spreadsheets put them on the clipboard", () => {
  for (const [pasted, cells] of [
    ["a\tb\r\nc\td\r\n", "a|b / c|d"],
    ['"Two\r\nlines"\t5\r\n', "Two\nlines|5"],
    ['"He said ""no"",\nand left"\t\n\tx', 'He said "no",\nand left| / |x'],
    ['"Halt!"\t"Who goes there?" he asks', '"Halt!"|"Who goes there?" he asks'],
    ['"never closed\nnext', '"never closed / next'],
    ["a\n\nb\n", "a /  / b"],
    ["'=1+1\t'tis so", "=1+1|'tis so"],
    ["\r\n", ""],
  ]) {
    const rows = parseCells(pasted).map((row) => row.join("|"));
    assert.equal(rows.join(" / "), cells);
  }
});

test("any cells come back from the clipboard as they were, and none is a formula there", () => {
  const bits = ["a", '"', '""', "\n", "\t", "=", "+", "-", "@", " ", "é", "<b>", "1", "/"];
  let seed = 1;
  const roll = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const some = (most, make) => Array.from({ length: 1 + roll(most) }, make);
  for (let i = 0; i < 2000; i++) {
    const cells = some(3, () => some(3, () => some(4, () => bits[roll(bits.length)]).join("")));
    const forms = copied(cells);
    assert.deepEqual(takeCells({ getData: (type) => forms[type] }), cells);
    assert.deepEqual(parseCells(forms["text/plain"]), cells);
  }
  const forms = copied([["=HYPERLINK(A1)", "+gold", "-5", "＠x", "1/2", "<img src=x>"]]);
  assert.equal(forms["text/plain"], "'=HYPERLINK(A1)\t'+gold\t-5\t'＠x\t1/2\t<img src=x>");
  assert.equal(forms["text/html"].match(/mso-number-format/g).length, 5);
  assert.ok(forms["text/html"].includes("<td>-5</td>") && !forms["text/html"].includes("<img"));
});

const rows = ["toll|10|gold>5", "Élan|max|", "hut 10||", "hut 9|0,5|", 'the "hut"|-2|'].map((row) => ({ cells: row.split("|") }));
const columns = ownColumns({ rows, columns: ["card", "Weight", "conditions"].map((heading) => ({ heading, holds: {} })) });

test("a sort puts numbers before words, and empty cells last", () => {
  const by = (column, descending) => sorted([0, 1, 2, 3, 4], rows, columns[column], descending).join("");
  assert.deepEqual([by(0, false), by(1, false), by(1, true), by(2, true)], ["13240", "43012", "10342", "01234"]);
});

test("a filter looks for words anywhere, or in one column", () => {
  const found = (filter) => rows.flatMap((row, i) => (readFilter(filter, columns)(row) ? i : [])).join("");
  const wanted = { elan: "1", "hut 10": "2", "gold>5": "0", "weight>0": "03", "weight<=0.5": "34", "weight=": "2" };
  Object.assign(wanted, { "card:10": "2", "conditions:": "0", '"hut 9"': "3", [filterFor(columns[0], 'the "hut"')]: "4" });
  assert.deepEqual(Object.fromEntries(Object.keys(wanted).map((filter) => [filter, found(filter)])), wanted);
});

test("Ctrl and an arrow stop at each edge of the filled cells", () => {
  const extent = { last: { row: 9, column: 0 }, lastFilled: 8, page: 3, isFilled: ({ row }) => "xxx..xx.."[row] === "x" };
  let selection = only({ row: 0, column: 0 });
  const stops = Array.from({ length: 5 }, () => {
    selection = afterKey(selection, { key: "ArrowDown", ctrlKey: true }, extent);
    return selection.active.row;
  });
  assert.deepEqual(stops, [2, 5, 6, 8, 8]);
});

test("a shortcut goes by its letter, or on a keyboard with no Latin letters by its place", () => {
  for (const [shortcut, keys, is] of [
    ["Ctrl+D", { key: "в", code: "KeyD", ctrlKey: true }, true],
    ["Ctrl+Z", { key: "z", code: "KeyY", metaKey: true }, true], // German
    ["Ctrl+Z", { key: ";", code: "KeyZ", ctrlKey: true }, false], // Dvorak
    ["Ctrl+S", { key: "ś", code: "KeyS", ctrlKey: true, altKey: true }, false], // AltGr, on Windows
    ["Ctrl+Shift+D", { key: "D", code: "KeyD", ctrlKey: true, shiftKey: true }, true],
  ]) {
    assert.equal(isShortcut(shortcut, keys), is, JSON.stringify(keys));
  }
});
