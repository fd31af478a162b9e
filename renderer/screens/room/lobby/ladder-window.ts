/** The leaders, who stay in view. */
export const pinnedRows = 3;

/** The rows that fit. With too many, the places below the leaders show the rest a page a turn. */
export function rowsInView<Row>(all: readonly Row[], places: number, turn: number) {
  if (all.length <= places) return { rows: all, hasGap: false };
  const size = places - pinnedRows;
  const page = turn % Math.ceil((all.length - pinnedRows) / size);
  // The last page is filled up from the one before.
  const start = Math.min(pinnedRows + page * size, all.length - size);
  const rows = [...all.slice(0, pinnedRows), ...all.slice(start, start + size)];
  return { rows, hasGap: start > pinnedRows };
}
