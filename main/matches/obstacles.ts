import { InputError } from '@shared/input-error';
import type { Obstacle } from '@shared/ipc/records';
import type { Language } from '@shared/languages';
import { listed } from '@shared/words';
import { describeMissing, type Toolchains } from '../runtimes/toolchains';
import type { Services } from '../services';

/** What would keep these versions from playing, through no fault of their own. */
export async function findObstacles(
  { library, toolchains, approvals }: Services,
  versionIds: readonly number[],
): Promise<Obstacle[]> {
  const bots = await Promise.all(
    [...new Set(versionIds)].map(async (versionId) => {
      const version = library.entries.version(versionId);
      const { id, name } = library.entries.get(version.entryId);
      const objection = await approvals.objection(version);
      return { id, name, versionId, language: version.language, objection };
    }),
  );
  const unapproved = [...Map.groupBy(bots, ({ objection }) => objection)].flatMap(
    ([message, affected]) =>
      message === null
        ? []
        : {
            message,
            entries: affected.map(({ id, name }) => ({ id, name })),
            versionsToApprove: affected.map(({ versionId }) => versionId),
          },
  );
  return [...(await missingRuntimes(toolchains, bots)), ...unapproved];
}

export async function missingRuntimes(
  toolchains: Toolchains,
  bots: readonly { id: number; name: string; language: Language }[],
): Promise<Obstacle[]> {
  const obstacles = [...Map.groupBy(bots, ({ language }) => language)].map(
    async ([language, affected]) => {
      if (await toolchains.find(language)) return [];
      const message = describeMissing(language);
      return [{ message, entries: affected.map(({ id, name }) => ({ id, name })) }];
    },
  );
  return (await Promise.all(obstacles)).flat();
}

export function describeObstacle({ message, entries }: Obstacle): string {
  return `${listed(entries.map(({ name }) => name))} cannot play. ${message}`;
}

export function refuseObstacles(obstacles: readonly Obstacle[]): void {
  if (obstacles.length > 0) throw new InputError(obstacles.map(describeObstacle).join('\n'));
}
