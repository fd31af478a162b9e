import type { EditMade } from './log';
import type { Entrant } from './plan';

/** What an entry is called now, where that may differ from what a tournament stored. */
export interface CorrectedLabel {
  readonly name: string;
  readonly author: string;
  readonly formerNames: readonly string[];
}

/** By entry id. */
export type CorrectedLabels = ReadonlyMap<number, CorrectedLabel>;

export function relabelEntrant(entrant: Entrant, labels: CorrectedLabels): Entrant {
  const label = labels.get(entrant.entryId);
  return label ? { ...entrant, name: label.name, author: label.author } : entrant;
}

/** `entrants` are the tournament's as they were stored, latecomers included. */
export function relabelEdit(
  made: EditMade,
  entrants: readonly Entrant[],
  labels: CorrectedLabels,
): EditMade {
  const { edit } = made;
  if (edit.kind === 'round' || edit.kind === 'pack') return made;
  const summary = withNewNames(made.summary, newNamesOf(entrants, labels));
  if (edit.kind !== 'latecomer') return { ...made, summary };
  return { ...made, summary, edit: { ...edit, entrant: relabelEntrant(edit.entrant, labels) } };
}

/** From each name that an entrant has had. One that two have had is left as it was written. */
function newNamesOf(entrants: readonly Entrant[], labels: CorrectedLabels): Map<string, string> {
  const newNames = new Map<string, string>();
  for (const { entryId, name: stored } of entrants) {
    const { name, formerNames } = labels.get(entryId) ?? { name: stored, formerNames: [] };
    for (const old of new Set([stored, name, ...formerNames]))
      newNames.set(old, (newNames.get(old) ?? name) === name ? name : old);
  }
  return newNames;
}

/** A summary names entrants at its start and in lists: "Final is overruled: A 1st and B 2nd". */
function withNewNames(summary: string, newNames: ReadonlyMap<string, string>): string {
  const longestFirst = [...newNames.keys()].toSorted((one, other) => other.length - one.length);
  const anyName = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  const pattern = new RegExp(`(?<=^|: |, | and )(?:${anyName})(?=[ ,])`, 'g');
  return summary.replace(pattern, (name) => newNames.get(name) ?? name);
}
