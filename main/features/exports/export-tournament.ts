import { bracketSvg } from '@shared/exports/bracket-svg';
import type { Scheme } from '@shared/exports/bracket-svg/palette';
import type { ExportKind } from '@shared/exports/kinds';
import { resultsOf } from '@shared/exports/results';
import { resultsJson } from '@shared/exports/results-json';
import { resultsMarkdown } from '@shared/exports/results-markdown';
import { cellValue, seatsSheet, type Sheet, standingsSheet } from '@shared/exports/sheets';
import { plainText } from '@shared/plain-text';
import { csvOf } from '@main/files/csv';
import { type Content, writeAtomically } from '@main/files/write-atomically';
import type { PlayServices } from '@main/play/play-services';
import { packTournament } from './pack-tournament';
import type { Transfer } from './transfer';
import { webPage } from './web-page';

export interface ExportOrder {
  readonly id: number;
  /** Only a window can draw a PNG. */
  readonly kind: Exclude<ExportKind, 'png'>;
  readonly scheme: Scheme;
}

type Sources = Pick<PlayServices, 'library' | 'installation'>;

/** Saves a tournament as it stands. It may be running: what a log refers to never changes. */
export function exportTournament(
  sources: Sources,
  order: ExportOrder,
  path: string,
  transfer: Transfer = {},
): Promise<void> {
  return writeAtomically(path, contentOf(sources, order, transfer), transfer.signal);
}

function contentOf(
  sources: Sources,
  { id, kind, scheme }: ExportOrder,
  transfer: Transfer,
): Content {
  const tournament = sources.library.tournaments.get(id);
  if (kind === 'tournament') return packTournament(sources.library, tournament, transfer);
  const results = resultsOf(tournament);
  switch (kind) {
    case 'page':
      return webPage(sources, results, transfer);
    case 'svg':
      return bracketSvg(results, scheme).svg.source;
    case 'standings':
      return sheetCsv(standingsSheet(results, { isForSpreadsheet: true }));
    case 'matches':
      return sheetCsv(seatsSheet(results));
    case 'markdown':
      return resultsMarkdown(results);
    case 'json':
      return resultsJson(results);
  }
}

export function sheetCsv({ heading, rows }: Sheet): string {
  const cells = rows.map((row) =>
    row.map(cellValue).map((value) => (typeof value === 'string' ? plainText(value) : value)),
  );
  return csvOf(heading, cells);
}
