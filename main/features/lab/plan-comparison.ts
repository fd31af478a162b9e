import { itemAt } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { seatsInDuel } from '@shared/games/seats';
import { InputError } from '@shared/input-error';
import type { ComparisonRequest } from '@shared/ipc/lab';
import { labLimits } from '@shared/lab/limits';
import { type ComparisonPlan, type Contender, plannedMatches } from '@shared/lab/plan';
import { counted, numberRepeats } from '@shared/words';
import { namesApart } from '@main/features/entries/version-names';
import { mapPool } from '@main/play/built-in-maps';
import { checkBelongsTo, checkSetup, settleTerms } from '@main/play/terms';
import type { Library } from '@main/store/library';

/** Checks a request, and settles whatever it left open. */
export function planComparison(library: Library, request: ComparisonRequest): ComparisonPlan {
  const terms = settleTerms(library, request);
  const { game } = terms;
  const { newVersionId, oldVersionId, fieldVersionIds, mapVersionIds, blocks, marginElo } = request;
  const seats = seatsInDuel(game);
  if (seats === 1 && fieldVersionIds.length > 0) {
    throw new InputError(`${game.name} is played alone, so a comparison cannot have opponents.`);
  }
  if (fieldVersionIds.length > labLimits.field) {
    throw new InputError(`A comparison can have at most ${labLimits.field} opponents.`);
  }
  const pool = mapPool(library, game.id, mapVersionIds, seats);
  for (const map of pool.length > 0 ? pool : [null]) checkSetup(library, terms, seats, map);

  const contenders = contendersOf(library, game, [newVersionId, oldVersionId, ...fieldVersionIds]);
  const mapNames = numberRepeats(pool.map(({ name }) => name));
  const plan = {
    ...terms,
    new: itemAt(contenders, 0),
    old: itemAt(contenders, 1),
    field: contenders.slice(2),
    maps: pool.map(({ versionId }, index) => ({ versionId, name: itemAt(mapNames, index) })),
    blocks,
    marginElo,
  };
  checkSize(plan);
  return plan;
}

export function checkSize(plan: ComparisonPlan): void {
  if (plannedMatches(plan) > labLimits.matches) {
    const most = counted(labLimits.matches, 'match', 'matches');
    throw new InputError(`A comparison can have at most ${most}.`);
  }
}

function contendersOf(library: Library, game: Game, versionIds: readonly number[]): Contender[] {
  const labels = namesApart(library, versionIds);
  return versionIds.map((versionId, index) => {
    const entry = library.entries.ownerOf(versionId);
    checkBelongsTo(library, game, entry);
    return { versionId, name: entry.name, author: entry.author, label: itemAt(labels, index) };
  });
}
