import { z } from 'zod';
import { InputError } from '../input-error';
import { limits } from '../limits';
import { idSchema } from '../records/id';
import { counted, quoted } from '../words';

const mostPoints = 1_000_000;
const mostBestNights = 10_000;
const mostPlacesNamed = 10;

export const longestSeasonName = 200;

/** How places become points. */
export interface Scoring {
  /** For first place, second place, and so on. Places past the list earn nothing. */
  readonly points: readonly number[];
  /** How many of each person's nights count. Null for all. */
  readonly best: number | null;
}

export interface SeasonRecord extends Scoring {
  readonly id: number;
  readonly name: string;
  /** Whether the show of each of its tournaments ends with its table. */
  readonly closesShows: boolean;
  /** Oldest first. */
  readonly tournamentIds: readonly number[];
}

export const newSeason = { points: [10, 6, 4, 2], best: null, closesShows: true } as const;

/** What is left out stays as it is. */
export const seasonChangeSchema = z
  .object({
    name: z.string(),
    points: z.array(z.number().min(0).max(mostPoints)).min(1).readonly(),
    best: z.int().min(1).max(mostBestNights).nullable(),
    closesShows: z.boolean(),
    add: z.array(idSchema).readonly(),
    remove: z.array(idSchema).readonly(),
  })
  .partial();

export type SeasonChange = z.infer<typeof seasonChangeSchema>;

export function readSeasonName(typed: string): string {
  const name = typed.trim().normalize();
  if (name === '') throw new InputError('A season needs a name.');
  if (name.length > longestSeasonName)
    throw new InputError(`A season’s name can have at most ${longestSeasonName} characters.`);
  return name;
}

/** Reads "10,6,4,2". */
export function readPoints(typed: string): number[] {
  const example = `such as ${newSeason.points.join()}`;
  const words = typed
    .trim()
    .replace(/\s*,$/, '')
    .split(/\s*,\s*|\s+/);
  if (words.length > limits.tournamentEntries)
    throw new InputError(`At most ${counted(limits.tournamentEntries, 'place')} can earn points.`);
  return words.map((word) => {
    if (word === '') throw new InputError(`Give a number for each place, ${example}.`);
    if (/^\d+(\.\d+)?$/.test(word) && Number(word) <= mostPoints) return Number(word);
    throw new InputError(
      `${quoted(word)} is not a number from 0 to ${mostPoints}. Give one for each place, ${example}.`,
    );
  });
}

/** Reads a count of nights, or "all". */
export function readBest(typed: string): Scoring['best'] {
  const word = typed.trim().toLowerCase();
  if (word === 'all') return null;
  if (/^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= mostBestNights)
    return Number(word);
  throw new InputError(`The number of best nights must be from 1 to ${mostBestNights}, or "all".`);
}

/** "Points for places: 10, 6, 4, 2 · Best 3 nights count" */
export function describeScoring({ points, best }: Scoring): string {
  const figures = points.slice(0, mostPlacesNamed).join(', ');
  const earning = `Points for places: ${figures}${points.length > mostPlacesNamed ? '…' : ''}`;
  if (best === null) return `${earning} · Every night counts`;
  return `${earning} · Best ${best === 1 ? 'night counts' : `${best} nights count`}`;
}

/** A share such as 10 / 3 is kept whole, and shortened only to be read. */
export function roundedPoints(points: number): number {
  return Math.round(points * 100) / 100;
}
