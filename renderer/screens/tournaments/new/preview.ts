import { itemAt } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { EntryRecord } from '@shared/records/entries';
import type { MapRecord } from '@shared/records/maps';
import { drawPlan, tiesInSketch } from '@shared/tournament/draw-plan';
import { applyEdit, roundEditsFor } from '@shared/tournament/edits/apply-edit';
import type { LayoutEdit } from '@shared/tournament/edits/edit';
import { objectionToLayoutEdit } from '@shared/tournament/edits/layout-edits';
import { slotAt } from '@shared/tournament/edits/move';
import type { Plan } from '@shared/tournament/plan';
import { formatOf, lineUpObjection, type TournamentDraft } from './draft';

/** All that decides what the bracket looks like. */
export interface Setup extends Pick<TournamentDraft, 'format' | 'options' | 'rounds' | 'moves'> {
  readonly game: Game;
  readonly lineUp: readonly EntryRecord[];
  readonly pool: readonly MapRecord[];
}

export type Preview =
  | { readonly plan: Plan; readonly edits: LayoutEdit[]; readonly objection: null }
  | { readonly plan: null; readonly edits: LayoutEdit[]; readonly objection: string };

/** A sketch of the plan that a start would make, with those of the draft's edits that still apply to it. */
export function previewOf(setup: Setup): Preview {
  const { game, options, lineUp, pool, moves } = setup;
  const format = formatOf(game, setup);
  const objection =
    lineUpObjection(lineUp.length) ?? format.objection(game, lineUp.length, options);
  if (objection) return { plan: null, edits: [], objection };

  const entries = lineUp.map(({ id, name, author, current }) => {
    return { entryId: id, name, author, versionId: current.id };
  });
  // The terms have no bearing on the draw.
  const terms = { game, seed: '0', settings: {}, timeLimitMs: null };
  let plan = drawPlan(
    { ...terms, format: format.id, options, maps: pool, entries },
    [],
    tiesInSketch,
  );
  const edits: LayoutEdit[] = [];
  for (const edit of [
    ...(moves.shape === shapeOf(setup) ? moves.edits : []),
    ...roundEdits(setup, plan),
  ]) {
    if (objectionToLayoutEdit(plan, edit) !== null) continue;
    plan = applyEdit(plan, edit, 0);
    edits.push(edit);
  }
  return { plan, edits, objection: null };
}

/** What an edit in the diagram does to the draft. */
export function changesFor(setup: Setup, plan: Plan, edit: LayoutEdit): Partial<TournamentDraft> {
  const { lineUp, pool, rounds, moves } = setup;
  if (edit.kind === 'round') {
    const changed = { ...rounds };
    for (const { round, name, bestOf, maps, keepsMaps } of roundEditsFor(plan, edit)) {
      changed[round] = {
        ...rounds[round],
        ...(name !== undefined && { name }),
        ...(bestOf !== undefined && { bestOf }),
        ...(maps !== undefined && { mapIds: maps && maps.map((at) => itemAt(pool, at).id) }),
        ...(keepsMaps !== undefined && { keepsMaps }),
      };
    }
    return { rounds: changed };
  }
  const [from, to] = [slotAt(plan, edit.from), slotAt(plan, edit.to)];
  if (from?.kind !== 'entrant' || to?.kind !== 'entrant') {
    const shape = shapeOf(setup);
    return { moves: { shape, edits: [...(moves.shape === shape ? moves.edits : []), edit] } };
  }
  // Two entrants who change places change seeds, and the line-up should show it.
  const ids = lineUp.map(({ id }) => id);
  const [first, second] = [from.entrant - 1, to.entrant - 1];
  const entryIds = ids.with(first, itemAt(ids, second)).with(second, itemAt(ids, first));
  return { entryIds, seeding: 'hand' };
}

/** Whether moves made by hand are being left out, because the bracket has changed shape since. */
export function hasLapsedMoves(setup: Setup): boolean {
  return setup.moves.edits.length > 0 && setup.moves.shape !== shapeOf(setup);
}

function shapeOf(setup: Setup): string {
  const { game, lineUp, options } = setup;
  return [
    formatOf(game, setup).id,
    lineUp.length,
    options.heatSize,
    options.advance,
    options.spreadSeeds,
  ].join();
}

/**
 * In bracket order, so that a reset's own terms follow the final's. Keeping maps is an edit apart, and
 * last: a smaller pool can rule it out, and the round's other terms still hold.
 */
function roundEdits({ rounds, pool }: Setup, plan: Plan): LayoutEdit[] {
  const terms: LayoutEdit[] = [];
  const keeping: LayoutEdit[] = [];
  for (const { id: round } of plan.rounds) {
    const draft = rounds[round];
    if (!draft) continue;
    const { mapIds, keepsMaps, ...changes } = draft;
    const maps = pool.flatMap(({ id }, position) => (mapIds?.includes(id) ? [position] : []));
    const ownMaps = mapIds !== undefined && { maps: maps.length > 0 ? maps : null };
    terms.push({ kind: 'round', round, ...changes, ...ownMaps });
    if (keepsMaps !== undefined) keeping.push({ kind: 'round', round, keepsMaps });
  }
  return [...terms, ...keeping];
}
