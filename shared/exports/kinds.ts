import { plainText } from '../plain-text';

/** Everything that a tournament can be saved as. */
export const exportKinds = {
  page: { label: 'Web page with replays', extension: 'html' },
  svg: { label: 'Bracket as SVG', extension: 'svg' },
  png: { label: 'Bracket as PNG', extension: 'png' },
  standings: { label: 'Standings as CSV', extension: 'csv' },
  matches: { label: 'Matches as CSV', extension: 'csv' },
  markdown: { label: 'Results as Markdown', extension: 'md' },
  json: { label: 'Results as JSON', extension: 'json' },
  tournament: { label: 'Tournament file', extension: 'ringside' },
} as const;

export type ExportKind = keyof typeof exportKinds;

export const exportKindIds = Object.keys(exportKinds) as ExportKind[];

/** What a season can be saved as. */
export const seasonExportKindIds = ['page', 'standings'] as const satisfies ExportKind[];

export type SeasonExportKind = (typeof seasonExportKindIds)[number];

export const seasonExportLabels: Record<SeasonExportKind, string> = {
  page: 'Web page',
  standings: exportKinds.standings.label,
};

export function fileNameFor(tournamentName: string, kind: ExportKind): string {
  const { extension } = exportKinds[kind];
  const stem = safeFileStem(tournamentName, 'Tournament');
  return `${stem}${extension === 'csv' ? ` ${kind}` : ''}.${extension}`;
}

/** A name that every system accepts for a file. */
export function safeFileStem(name: string, fallback: string): string {
  const stem = plainText(name)
    .replace(/[\s<>:"/\\|?*\ufffd]+/g, ' ')
    .replace(/^[ .]+/, '')
    .replace(/^(.{0,50}).*/u, '$1')
    .replace(/[ .]+$/, '');
  const isUsable = stem !== '' && !/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(stem);
  return isUsable ? stem : fallback;
}
