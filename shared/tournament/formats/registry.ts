import type { Game } from '../../games/game';
import { InputError } from '../../input-error';
import { listed, quoted } from '../../words';
import { doubleElimination } from './double-elimination';
import type { Format } from './format';
import { groups } from './groups';
import { heats } from './heats';
import { leaderboard } from './leaderboard';
import { roundRobin } from './round-robin';
import { series } from './series';
import { singleElimination } from './single-elimination';
import { swiss } from './swiss';

export const formats: readonly Format[] = [
  heats,
  singleElimination,
  doubleElimination,
  roundRobin,
  swiss,
  groups,
  series,
  leaderboard,
];

/** The formats that a game can be played in at all. */
export function formatsFor(game: Game): Format[] {
  const fewest = Math.max(game.seats.min, 2);
  return formats.filter((format) => format.objection(game, fewest, { bestOf: 1 }) === null);
}

export function findFormat(id: string): Format {
  const format = formats.find((candidate) => candidate.id === id);
  if (format) return format;
  const ids = formats.map((candidate) => candidate.id);
  throw new InputError(`There is no format ${quoted(id)}. Choose ${listed(ids, 'or')}.`);
}
