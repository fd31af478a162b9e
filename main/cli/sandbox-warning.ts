import type { Language } from '@shared/languages';
import { describeWeaknesses } from '@shared/records/runtimes';
import { packLanguages } from '@main/play/pack-approval';
import { languageName } from '@main/runner/languages/registry';
import type { Services } from '@main/services';
import { say } from './output';

/** For these versions, and for the code of their game's pack. */
export function warnIfUnsandboxed(
  services: Services,
  versionIds: readonly number[],
): Promise<void> {
  const { library } = services;
  const { entries, games } = library;
  const ofBots = versionIds.map((id) => entries.version(id).language);
  const ofPack = versionIds
    .slice(0, 1)
    .flatMap((id) => packLanguages(library, games.get(entries.ownerOf(id).game)));
  return warnAboutLanguages(services, [...ofBots, ...ofPack]);
}

/** The command line runs what it is told to, but never pretends that it is safe. */
export async function warnAboutLanguages(
  { approvals }: Services,
  languages: readonly Language[],
): Promise<void> {
  const sandboxes = await approvals.describeSandboxes(languages);
  for (const weakness of describeWeaknesses(sandboxes, languageName)) say(`Warning: ${weakness}`);
}
