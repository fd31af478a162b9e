import { plainText } from '@shared/plain-text';
import { InputError } from '@shared/input-error';
import type { Obstacle, VersionRecord } from '@shared/records/entries';
import type { Language } from '@shared/languages';
import { listed } from '@shared/words';
import { describeMissing, type Toolchains } from '@main/runner/languages/toolchains';
import type { PlayServices } from './play-services';

/** What would keep these versions from playing, through no fault of their own. */
export async function findObstacles(
  { library, toolchains, approvals }: PlayServices,
  versionIds: readonly number[],
): Promise<Obstacle[]> {
  const versions = library.entries.versions([...new Set(versionIds)]);
  const entriesOf = (affected: readonly VersionRecord[]) =>
    library.entries
      .getAll(affected.map(({ entryId }) => entryId))
      .map(({ id, name }) => ({ id, name }));
  const unapproved = (await approvals.objections(versions)).map(({ message, affected }) => ({
    message,
    entries: entriesOf(affected),
    versionsToApprove: affected.map(({ id }) => id),
  }));
  return [...(await missingRuntimes(toolchains, versions, entriesOf)), ...unapproved];
}

/** `entriesOf` is asked only about the bots that cannot play. */
export async function missingRuntimes<Bot extends { readonly language: Language }>(
  toolchains: Toolchains,
  bots: readonly Bot[],
  entriesOf: (bots: readonly Bot[]) => Obstacle['entries'],
): Promise<Obstacle[]> {
  const obstacles = [...Map.groupBy(bots, ({ language }) => language)].map(
    async ([language, affected]) =>
      (await toolchains.find(language))
        ? []
        : [{ message: describeMissing(language), entries: entriesOf(affected) }],
  );
  return (await Promise.all(obstacles)).flat();
}

export function describeObstacle({ message, entries }: Obstacle): string {
  return `${listed(entries.map(({ name }) => plainText(name)))} cannot play. ${message}`;
}

export function refuseObstacles(obstacles: readonly Obstacle[]): void {
  if (obstacles.length > 0) throw new InputError(obstacles.map(describeObstacle).join('\n'));
}
