// Refused submissions, which stay listed until they are dismissed or handed in again.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type ListedRefusal, listedRefusalSchema, type Refusal } from '@shared/records/refusals';
import type { Library } from '@main/store/library';

type HandedIn = Omit<Refusal, 'problem'>;

const preferenceKey = (game: string) => `refusals.${game}`;

/** Newest first. */
export function listRefusals({ preferences }: Library, game: string): ListedRefusal[] {
  const stored = preferences.get(preferenceKey(game)) ?? '[]';
  return z.array(listedRefusalSchema).parse(JSON.parse(stored));
}

/** Lists an import's refusals, in place of the earlier ones that it hands in again. */
export function noteImport(
  library: Library,
  game: string,
  accepted: readonly HandedIn[],
  refused: readonly Refusal[],
): void {
  // With no author, a name such as "bot" may be anybody's, so one refusal of it never hides another.
  const again = new Set([
    ...accepted.flatMap((each) => [placeOf(each), identityOf(each)]),
    ...refused.flatMap((each) => [placeOf(each), ...(each.author ? [identityOf(each)] : [])]),
  ]);
  const refusedAt = Date.now();
  change(library, game, (earlier) => [
    ...refused.map((refusal) => ({ ...refusal, id: randomUUID(), refusedAt })),
    ...earlier.filter((each) => !again.has(placeOf(each)) && !again.has(identityOf(each))),
  ]);
}

export function dismissRefusals(library: Library, game: string, ids: readonly string[]): void {
  const dismissed = new Set(ids);
  change(library, game, (all) => all.filter(({ id }) => !dismissed.has(id)));
}

/** Undoes a dismissal. */
export function relistRefusals(library: Library, game: string, back: readonly ListedRefusal[]) {
  change(library, game, (all) =>
    [...new Map([...all, ...back].map((each) => [each.id, each])).values()].toSorted(
      (one, other) => other.refusedAt - one.refusedAt,
    ),
  );
}

function identityOf({ author, name }: HandedIn): string {
  return JSON.stringify([author.trim(), name.trim()]).normalize().toLowerCase();
}

/** Pasted code has no path, and only its name tells it from other pasted code. */
function placeOf({ origin, name }: HandedIn): string {
  return /[/\\]/.test(origin) ? origin : `${origin} ${name}`;
}

function change(library: Library, game: string, edit: (all: ListedRefusal[]) => ListedRefusal[]) {
  library.transaction(() => {
    const all = edit(listRefusals(library, game));
    library.preferences.set(preferenceKey(game), all.length > 0 ? JSON.stringify(all) : null);
  });
}
