import { InputError } from '@shared/input-error';
import type { SavedVersion } from '@shared/records/entries';
import type { BotSource } from '@main/files/bot-source';
import type { Library } from '@main/store/library';
import { readBot } from './read-bot';
import { describeRefusal, readSubmissions } from './read-submissions';

/** Adds files to this entry, whatever they are called. */
export async function addVersionFrom(
  library: Library,
  entryId: number,
  paths: readonly string[],
): Promise<SavedVersion> {
  if (library.entries.get(entryId).isHouse)
    throw new InputError('A house bot comes with Ringside, and cannot be given a version.');
  return library.entries.addTo(entryId, await readOneBot(paths));
}

async function readOneBot(paths: readonly string[]): Promise<BotSource> {
  const [path] = paths;
  if (path !== undefined && paths.length === 1) return (await readBot(path)).source;
  const proposals = await readSubmissions(paths);
  const [source, second] = proposals.flatMap((proposal) => proposal.source ?? []);
  if (second)
    throw new InputError('These files hold more than one bot. Choose one file, folder or zip.');
  if (source) return source;
  throw new InputError(proposals.map(describeRefusal).join('\n'));
}
