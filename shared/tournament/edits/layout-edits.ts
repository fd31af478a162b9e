import { itemAt } from '../../collections';
import { listed, quoted } from '../../words';
import { shortTiesOf } from '../forecast';
import type { Plan } from '../plan';
import { keptPositions, positionsOf } from '../round-maps';
import { applyEdit } from './apply-edit';
import type { LayoutEdit, Seat } from './edit';
import { objectionToMove, slotAt } from './move';

export function objectionToLayoutEdit(plan: Plan, edit: LayoutEdit): string | null {
  if (edit.kind === 'move')
    return objectionToMove(plan, edit) ?? objectionToShortTies(applyEdit(plan, edit, 0));
  const round = plan.rounds.find(({ id }) => id === edit.round);
  if (!round) return `There is no round ${quoted(edit.round)} in this bracket.`;
  if (edit.maps?.length === 0) return `${round.name} needs at least one map.`;
  if (edit.maps?.some((position) => position >= plan.maps.length))
    return 'That map is not in the pool.';
  const changes = [edit.name, edit.bestOf, edit.maps, edit.keepsMaps];
  if (changes.every((change) => change === undefined)) return 'This change would have no effect.';
  if (edit.keepsMaps && !(edit.maps === undefined ? round.maps : edit.maps))
    return `${round.name} cannot keep every map. Leave at least one for the other rounds.`;
  return objectionToKeptMaps(applyEdit(plan, edit, 0));
}

function objectionToShortTies(plan: Plan): string | null {
  const [short] = shortTiesOf(plan);
  const { name, seats } = plan.game;
  return short
    ? `${short.name} would have too few entrants. A match of ${name} needs at least ${seats.min}.`
    : null;
}

/** Says which round the maps that others keep would leave with none. */
export function objectionToKeptMaps(plan: Plan): string | null {
  const kept = keptPositions(plan);
  if (kept.length === 0) return null;
  const bare = plan.rounds.find((round) => positionsOf(plan, round).length === 0);
  return bare ? `${bare.name} would have no map left to play on.` : null;
}

/** For an edit to which there is no objection. */
export function describeLayoutEdit(plan: Plan, edit: LayoutEdit): string {
  if (edit.kind === 'move') {
    const [first, second] = [nameAt(plan, edit.from), nameAt(plan, edit.to)];
    if (first !== undefined && second !== undefined) return `${first} and ${second} change places`;
    const { tie } = first === undefined ? edit.from : edit.to;
    return `${first ?? second} moves to ${plan.ties.find(({ id }) => id === tie)?.name}`;
  }
  const maps = edit.maps?.map((position) => itemAt(plan.maps, position).name);
  const changes = [
    edit.name !== undefined && `renamed ${quoted(edit.name, 60)}`,
    edit.bestOf !== undefined && `best of ${edit.bestOf}`,
    edit.maps !== undefined && `played on ${maps ? listed(maps) : 'the whole pool'}`,
    edit.keepsMaps !== undefined &&
      (edit.keepsMaps ? 'keeps its maps from the other rounds' : 'shares its maps again'),
  ].filter((change) => change !== false);
  return `${plan.rounds.find(({ id }) => id === edit.round)?.name}: ${changes.join(', ')}`;
}

function nameAt(plan: Plan, seat: Seat): string | undefined {
  const slot = slotAt(plan, seat);
  return plan.entrants.find(({ id }) => slot?.kind === 'entrant' && id === slot.entrant)?.name;
}
