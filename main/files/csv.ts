import Papa from 'papaparse';

export type CsvCell = string | number | bigint | null;

/** Excel takes a file without it to be in the system's own code page. */
const byteOrderMark = '\ufeff';
/** Papa Parse's own pattern misses a formula that follows a space or runs over a line. */
const formula = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

/** A whole CSV file. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvOf(heading: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  const lines = [heading, ...rows].map((row) => [...row]);
  // Quoting all text keeps it in one cell where a spreadsheet expects semicolons.
  const quotes = (cell: unknown) => typeof cell === 'string';
  return `${byteOrderMark}${Papa.unparse(lines, { escapeFormulae: formula, quotes })}\r\n`;
}
