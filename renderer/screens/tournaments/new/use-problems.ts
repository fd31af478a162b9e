import { useDebouncedValue } from '@mantine/hooks';
import { valueFor } from '@shared/collections';
import { mapFormatOf } from '@shared/games/game-tools';
import type { Obstacle } from '@shared/records/entries';
import type { TournamentRequest } from '@shared/ipc/requests';
import { gridFromText } from '@shared/maps/grid';
import { type Problem, problemsOf, seatingProblems } from '@shared/tournament/diagram/problems';
import type { Plan } from '@shared/tournament/plan';
import { counted, listed } from '@shared/words';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { call } from '@renderer/api/bridge';
import { hasLapsedMoves, type Setup } from './preview';

const settleMs = 300;
const mostNamed = 3;
const lapsedMoves: Problem = {
  severity: 'warning',
  message:
    'The bracket has changed shape, so your moves to byes and free seats no longer apply. Undo brings them back.',
};

/**
 * What is wrong with a plan, errors first. `request` is null while it is known to be unplayable.
 * An obstacle is not a refusal, because starting offers ways round it.
 */
export function useProblems(setup: Setup, plan: Plan | null, request: TournamentRequest | null) {
  const { game, pool } = setup;
  const hasLapsed = hasLapsedMoves(setup);
  const own = useMemo(() => {
    if (!plan) return [];
    const texts = new Map(pool.map(({ versionId, text }) => [versionId, text]));
    const seating = seatingProblems(plan, ({ versionId }) =>
      mapFormatOf(game).seats(gridFromText(valueFor(texts, versionId))),
    );
    return [...seating, ...problemsOf(plan), ...(hasLapsed ? [lapsedMoves] : [])];
  }, [game, pool, plan, hasLapsed]);
  const ownRefusal = own.find(({ severity }) => severity === 'error')?.message;

  const asked = request && !ownRefusal ? JSON.stringify({ ...request, name: game.name }) : null;
  const [settled] = useDebouncedValue(asked, settleMs);
  const { data: obstacles, error } = useQuery({
    queryKey: ['runtimes', 'obstacles', settled],
    queryFn: () => call('checkTournament', JSON.parse(settled ?? '') as TournamentRequest),
    enabled: settled !== null,
    // Finding none changes nothing, and so does not draw the screen again.
    select: (found) => (found.length > 0 ? found : undefined),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const refusal = settled === asked ? error?.message : undefined;

  const problems = useMemo((): Problem[] => {
    const entrants = new Map(plan?.entrants.map(({ entryId, id }) => [entryId, id]));
    const keptOut = (obstacles ?? []).flatMap(({ message, entries }) =>
      entries.flatMap(({ id }): Problem[] => {
        const entrant = entrants.get(id);
        return entrant
          ? [{ severity: 'error', entrant, message: `${whoIs(entries)}: ${message}` }]
          : [];
      }),
    );
    const refused: Problem[] = refusal ? [{ severity: 'error', message: refusal }] : [];
    return [...refused, ...keptOut, ...own];
  }, [plan, own, obstacles, refusal]);
  return { problems, refusal: ownRefusal ?? refusal ?? null };
}

function whoIs(entries: Obstacle['entries']): string {
  return entries.length > mostNamed
    ? counted(entries.length, 'entry', 'entries')
    : listed(entries.map(({ name }) => name));
}
