import type { SeasonExportKind } from '@shared/exports/kinds';
import { seasonPage } from '@shared/exports/season-page';
import { seasonSheet } from '@shared/exports/season-sheet';
import { readSeason } from '@main/features/seasons/read-season';
import { writeAtomically } from '@main/files/write-atomically';
import type { PlayServices } from '@main/play/play-services';
import { sheetCsv } from './export-tournament';
import { longDate, pageWithoutScript } from './web-page';

export async function exportSeason(
  { library, installation }: Pick<PlayServices, 'library' | 'installation'>,
  id: number,
  kind: SeasonExportKind,
  path: string,
): Promise<void> {
  const season = readSeason(library, id);
  const content =
    kind === 'page'
      ? await pageWithoutScript(installation, season.name, seasonPage(season, longDate))
      : sheetCsv(seasonSheet(season));
  await writeAtomically(path, content);
}
