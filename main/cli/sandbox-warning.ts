import { describeWeaknesses } from '@shared/records/runtimes';
import { languageName } from '@main/runner/languages/registry';
import type { Services } from '@main/services';
import { say } from './output';

/** The command line runs what it is told to, but never pretends that it is safe. */
export async function warnIfUnsandboxed(
  { library, approvals }: Services,
  versionIds: readonly number[],
): Promise<void> {
  const languages = versionIds.map((id) => library.entries.version(id).language);
  const sandboxes = await approvals.describeSandboxes(languages);
  for (const weakness of describeWeaknesses(sandboxes, languageName)) say(`Warning: ${weakness}`);
}
