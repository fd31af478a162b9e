import type { MatchRecord } from '@shared/records/matches';
import { Bracket } from '@shared/tournament/bracket';
import type { Library } from '@main/store/library';

/** Marks the matches that their tournament has voided or overruled. Only an edited one can have. */
export function markEdited(
  library: Pick<Library, 'ladder' | 'tournaments'>,
  matches: readonly MatchRecord[],
): MatchRecord[] {
  const inTournaments = matches.filter(({ tournament }) => tournament !== null);
  const shown = new Set(inTournaments.map(({ tournament }) => tournament?.id));
  const edited = [...new Set(inTournaments.map(({ result }) => result.game))]
    .flatMap((game) => library.ladder.editedTournaments(game))
    .filter((id) => shown.has(id));
  const counted = new Map(
    edited.flatMap((id) => {
      const { plan, log } = library.tournaments.get(id);
      const states = new Bracket(plan, log).ties.flatMap((tie) => tie.matches);
      return states.map((state) => [state.played?.matchId, state] as const);
    }),
  );
  return matches.map((match) => {
    if (!match.tournament || !edited.includes(match.tournament.id)) return match;
    const state = counted.get(match.id);
    if (!state) return { ...match, editedTo: 'voided' };
    return state.overruledBy ? { ...match, editedTo: 'overruled' } : match;
  });
}
