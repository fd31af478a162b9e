import type { Contest, Entrant, Plan, Round } from '../plan';
import { appearanceIn } from '../tie-state';
import type { Edit, Requested } from './edit';
import { applyMove } from './move';

/** The plan after an edit. Replays and overrulings leave it alone: they are part of a tie's history. */
export function applyEdit(plan: Plan, edit: Edit, id: number): Plan {
  switch (edit.kind) {
    case 'move':
      return applyMove(plan, edit);
    case 'round': {
      const rounds = plan.rounds.map((round) =>
        round.id === edit.round ? changeRound(round, edit) : round,
      );
      return { ...plan, rounds };
    }
    case 'latecomer':
      return { ...plan, ...edit.draw, entrants: [...plan.entrants, edit.entrant] };
    case 'swap':
      return changeEntrant(plan, edit, { versionId: edit.versionId, swappedBy: id });
    case 'exit':
      return changeEntrant(plan, edit, { exit: edit.exit });
    case 'replay':
    case 'overrule':
      return plan;
  }
}

function changeRound(round: Round, { name, bestOf, maps }: Requested<'round'>): Round {
  const { maps: oldMaps, ...rest } = round;
  const newMaps = maps === undefined ? oldMaps : maps;
  return {
    ...rest,
    name: name ?? round.name,
    contest: bestOf === undefined ? round.contest : withLength(round.contest, bestOf),
    ...(newMaps && { maps: newMaps }),
  };
}

function withLength(contest: Contest, bestOf: number): Contest {
  return contest.kind === 'every-map'
    ? { ...contest, matchesPerMap: bestOf }
    : { ...contest, matches: bestOf };
}

function changeEntrant(
  plan: Plan,
  { entrant: id, kept }: { readonly entrant: number; readonly kept: readonly string[] },
  change: Partial<Entrant>,
): Plan {
  const entrants = plan.entrants.map((entrant) => {
    if (entrant.id !== id) return entrant;
    const settled = kept.flatMap((meeting) => {
      const appearance = appearanceIn(entrant, meeting);
      return appearance ? [[meeting, appearance] as const] : [];
    });
    return { ...entrant, ...change, settled: Object.fromEntries(settled) };
  });
  return { ...plan, entrants };
}
