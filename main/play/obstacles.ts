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
  const versions = [...new Set(versionIds)].map((id) => library.entries.version(id));
  const entryOf = ({ entryId: id }: VersionRecord) => ({ id, name: library.entries.get(id).name });
  const unapproved = (await approvals.objections(versions)).map(({ message, affected }) => ({
    message,
    entries: affected.map(entryOf),
    versionsToApprove: affected.map(({ id }) => id),
  }));
  return [...(await missingRuntimes(toolchains, versions, entryOf)), ...unapproved];
}

/** `entryOf` is asked only about the bots that cannot play. */
export async function missingRuntimes<Bot extends { readonly language: Language }>(
  toolchains: Toolchains,
  bots: readonly Bot[],
  entryOf: (bot: Bot) => Obstacle['entries'][number],
): Promise<Obstacle[]> {
  const obstacles = [...Map.groupBy(bots, ({ language }) => language)].map(
    async ([language, affected]) =>
      (await toolchains.find(language))
        ? []
        : [{ message: describeMissing(language), entries: affected.map(entryOf) }],
  );
  return (await Promise.all(obstacles)).flat();
}

export function describeObstacle({ message, entries }: Obstacle): string {
  return `${listed(entries.map(({ name }) => name))} cannot play. ${message}`;
}

export function refuseObstacles(obstacles: readonly Obstacle[]): void {
  if (obstacles.length > 0) throw new InputError(obstacles.map(describeObstacle).join('\n'));
}
