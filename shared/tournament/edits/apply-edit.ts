import { type Contest, type Entrant, hasFirstDraw, type Plan, type Round } from '../plan';
import { appearanceIn } from '../tie-state';
import type { Edit, Requested } from './edit';
import { applyMove } from './move';

/**
 * The plan after an edit. Replays and overrulings leave it alone: they are part of a tie's history.
 * So does a mended pack, which changes no draw.
 */
export function applyEdit(plan: Plan, edit: Edit, id: number): Plan {
  switch (edit.kind) {
    case 'move':
      return applyMove(plan, edit);
    case 'round': {
      const changes = new Map(roundEditsFor(plan, edit).map((change) => [change.round, change]));
      const rounds = plan.rounds.map((round) => {
        const change = changes.get(round.id);
        return change ? changeRound(round, change) : round;
      });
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
    case 'pack':
      return plan;
  }
}

/** What an edit does to each round that it reaches: a grand final's maps and length are its reset's too. */
export function roundEditsFor(plan: Plan, edit: Requested<'round'>): Requested<'round'>[] {
  const [final, reset] = [plan.ties.at(-2), plan.ties.at(-1)];
  if (reset?.resets === undefined || final?.round !== edit.round) return [edit];
  // In the first draw the two were set apart, and no edit spoke of keeping maps.
  if (hasFirstDraw(plan) && edit.keepsMaps === undefined) return [edit];
  const { name: _, ...terms } = edit;
  return [edit, { ...terms, round: reset.round }];
}

function changeRound(round: Round, { name, bestOf, maps, keepsMaps }: Requested<'round'>): Round {
  const { maps: oldMaps, keepsMaps: keptMaps, ...rest } = round;
  const newMaps = maps === undefined ? oldMaps : maps;
  return {
    ...rest,
    name: name ?? round.name,
    contest: bestOf === undefined ? round.contest : withLength(round.contest, bestOf),
    ...(newMaps && { maps: newMaps }),
    ...(newMaps && (keepsMaps ?? keptMaps) && { keepsMaps: true }),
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
