import { InputError } from '../input-error';
import { limits } from '../limits';
import { applyEdit } from './edits/apply-edit';
import type { LayoutEdit } from './edits/edit';
import { objectionToLayoutEdit } from './edits/layout-edits';
import { findFormat } from './formats/registry';
import { type Draw, type Entrant, newestDrawVersion, type Plan } from './plan';

export interface PlanOutline extends Omit<Plan, keyof Draw | 'entrants' | 'drawVersion'> {
  /** In seeding order. */
  readonly entries: readonly Omit<Entrant, 'id'>[];
}

/** Enough for a round robin of 64. One of 1,024 has 523,776 ties, too many to redraw at each edit. */
export const tiesInSketch = 2048;

export function objectionToEntryCount(count: number): string | null {
  if (count >= 2 && count <= limits.tournamentEntries) return null;
  return `A tournament takes 2 to ${limits.tournamentEntries} entries, not ${count}.`;
}

/** Draws a plan and rearranges it, or throws an `InputError` that says why that cannot be done. */
export function drawPlan(
  { entries, ...outline }: PlanOutline,
  edits: readonly LayoutEdit[],
  mostTies?: number,
): Plan {
  const [game, format] = [outline.game, findFormat(outline.format)];
  const objection =
    objectionToEntryCount(entries.length) ??
    format.objection(game, entries.length, outline.options);
  if (objection) throw new InputError(objection);

  const entrants = entries.map((entry, index) => ({ ...entry, id: index + 1 }));
  const ids = entrants.map(({ id }) => id);
  const draw = format.draw(game, ids, outline.options, mostTies);
  let plan: Plan = { ...outline, drawVersion: newestDrawVersion, entrants, ...draw };
  for (const edit of edits) {
    const objectionToEdit = objectionToLayoutEdit(plan, edit);
    if (objectionToEdit) throw new InputError(objectionToEdit);
    plan = applyEdit(plan, edit, 0);
  }
  return plan;
}
