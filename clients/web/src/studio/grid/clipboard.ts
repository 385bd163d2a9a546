// Ranges of cells on the clipboard, in the forms that spreadsheets write and read.

export type Cells = string[][];

/** Between two grids of the studio, cells go exactly as they are. */
const ownType = "application/x-cardloom-cells";

export function putCells(clipboard: Pick<DataTransfer, "setData">, cells: Cells): void {
  clipboard.setData("text/plain", cells.map((row) => row.map(asField).join("\t")).join("\n"));
  clipboard.setData("text/html", `<table>${cells.map((row) => `<tr>${row.map(asHTML).join("")}</tr>`).join("")}</table>`);
  clipboard.setData(ownType, JSON.stringify(cells));
}

export function takeCells(clipboard: Pick<DataTransfer, "getData">): Cells {
  const own = clipboard.getData(ownType);
  if (own) return JSON.parse(own);
  const cells = parseCells(clipboard.getData("text/plain"));
  const broken = brokenLines(clipboard.getData("text/html"));
  return cells.map((row) => row.map((text) => broken.get(text) ?? text));
}

/** LibreOffice's plain text has a space for each line break. This finds the cells that had one, by how they read there. */
function brokenLines(html: string): Map<string, string> {
  const table = /<table[\s\S]*<\/table>/i.exec(html)?.[0];
  if (!table?.includes("<br>")) return new Map();
  const page = new DOMParser().parseFromString(table.replaceAll("<br>", "\n"), "text/html");
  const texts = [...page.querySelectorAll("td")].map(({ textContent }) => textContent);
  return new Map(texts.filter((text) => text.trim().includes("\n")).map((text) => [text.replaceAll("\n", " "), text]));
}

/** A number that a spreadsheet gives back as it was written. */
const isPlainNumber = (text: string) => /^-?(0|[1-9]\d{0,13})$/.test(text);

const isLikeFormula = (text: string) => /^\s*[=+\-@＝＋－＠]/.test(text) && !/^[-+]?\d+([.,]\d+)?$/.test(text);

/** Plain text cannot say that a cell is text, but for the apostrophe that a spreadsheet's user would type. */
function asField(text: string): string {
  const field = isLikeFormula(text) ? `'${text}` : text;
  return /^"|[\t\n]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field;
}

const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Says "this is text" to Excel, LibreOffice and Google Sheets in turn, so that none makes a formula or a date of it. */
function asHTML(text: string): string {
  if (text === "" || isPlainNumber(text)) return `<td>${text}</td>`;
  const value = escaped(JSON.stringify({ 1: 2, 2: text }));
  const lines = escaped(text).replaceAll("\n", '<br style="mso-data-placement:same-cell">');
  return `<td style='mso-number-format:"\\@";white-space:pre-wrap' sdnum="1033;0;@" data-sheets-value="${value}">${lines}</td>`;
}

/** Reads cells that are parted by tabs and line breaks. */
export function parseCells(pasted: string): Cells {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const [quoted, bare] = [/"([^"]*(?:""[^"]*)*)"(?=[\t\n]|$)/y, /[^\t\n]*/y];
  const rows: Cells = [];
  for (let at = 0, row: string[] = []; at <= text.length; at++) {
    quoted.lastIndex = bare.lastIndex = at;
    // A spreadsheet quotes only what needs it, so the marks around a line of speech are the author's.
    const inner = quoted.exec(text)?.[1] ?? "";
    const isQuoted = /["\t\n]/.test(inner);
    const field = isQuoted ? inner.replaceAll('""', '"') : (bare.exec(text)?.[0] ?? "");
    row.push(field.startsWith("'") && isLikeFormula(field.slice(1)) ? field.slice(1) : field);
    at = isQuoted ? quoted.lastIndex : bare.lastIndex;
    if (text[at] !== "\t") {
      rows.push(row);
      row = [];
    }
  }
  return rows;
}
