import { z } from 'zod';
import { exportKindIds } from '../exports/kinds';
import { listed } from '../words';
import { byId, takes } from './operation';

/** What to save. A PNG is drawn by the window, which has the canvas for it. */
const exportContentSchema = z.union([
  z.object({ kind: z.literal('png'), bytes: z.instanceof(Uint8Array) }),
  z.object({
    kind: z.enum(exportKindIds.filter((kind) => kind !== 'png')),
    scheme: z.enum(['dark', 'light']),
  }),
]);

export interface TournamentImport {
  readonly id: number;
  readonly name: string;
  /** False when the library had it already, and was left as it was. */
  readonly isNew: boolean;
  /** The bots and maps that were given these names, as their own were taken by different ones. */
  readonly renamed: readonly string[];
}

const mostNamed = 5;

export function describeImport({ name, isNew, renamed }: TournamentImport): string {
  if (!isNew) return `${name} is already in this library.`;
  if (renamed.length === 0) return `Imported ${name}.`;
  const more = renamed.length > mostNamed ? [`${renamed.length - mostNamed} more`] : [];
  const names = listed([...renamed.slice(0, mostNamed), ...more]);
  return `Imported ${name}. Your own bots and maps are unchanged: where a name was taken, it added ${names}.`;
}

export const exportOperations = {
  /** Asks where to save, and answers with the path. Null when dismissed, or stopped by `cancelJob`. */
  exportTournament: takes(byId.extend({ content: exportContentSchema })).gives<string | null>(),
  /** Shows a file that was just exported in the system's file manager. */
  showExport: takes(z.object({ path: z.string() })).gives<void>(),
  importTournament: takes(z.object({ path: z.string().min(1) })).gives<TournamentImport | null>(),
};
