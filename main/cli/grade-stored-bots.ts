// `--with` and `--late`, where they name a bot of the library. Each gives null for a path.
import { type Grading, type Group, titleOf } from '@shared/grading/grading';
import { InputError } from '@shared/input-error';
import { quoted } from '@shared/words';
import { houseBotsOf } from '@main/features/entries/house-bots';
import { isPath, noSuchBot } from '@main/features/entries/named-bots';
import type { Proposal } from '@main/features/entries/read-submissions';
import type { Services } from '@main/services';
import { findNamedBot } from './named-bots';

/** Another entry's files are copied into the group's own entry. A classmate's are refused. */
export function storedFilesFor(services: Services, grading: Grading, group: Group, text: string) {
  const found = findStored(services, grading, text);
  if (!found) return null;
  const { proposal, stored, owner } = found;
  if (!owner) return proposal;
  if (owner.id === group.id) return { ...proposal, stored };
  throw new InputError(
    `${text}: This is the submission of ${quoted(titleOf(owner))}, not of ${quoted(titleOf(group))}.`,
  );
}

/** With another `author`, its files are copied into an entry of that person's. */
export function storedLateFiles(services: Services, grading: Grading, text: string, author = '') {
  const found = findStored(services, grading, text);
  if (!found) return null;
  const { proposal, stored, owner } = found;
  if (author && author.normalize() !== proposal.author)
    return { ...proposal, author: author.normalize() };
  if (!owner) return { ...proposal, stored };
  throw new InputError(
    `${text}: ${quoted(titleOf(owner))} has handed in already. To play this version, use --redo and --with.`,
  );
}

function findStored(services: Services, { game, groups }: Grading, text: string) {
  const { library } = services;
  const shelf = { game, houseBots: houseBotsOf(services, game), library };
  const bot = findNamedBot(shelf, text);
  if (!bot && isPath(text)) return null;
  if (!bot) throw noSuchBot(shelf, text);
  const { name, author, source, stored } = bot;
  if (!stored || library.entries.get(stored.entryId).isHouse)
    throw new InputError(`${text}: A house bot cannot be a student's submission.`);
  const owner = groups.find(
    ({ versionId }) =>
      versionId !== null && library.entries.version(versionId).entryId === stored.entryId,
  );
  const { files } = source;
  const proposal: Proposal = { name, author, origin: text, source, files, problem: null };
  return { proposal, stored, owner };
}
