import { type Group, titleOf } from '@shared/grading/grading';
import { isAnonymous, recognise } from '@shared/grading/recognise';
import { InputError } from '@shared/input-error';
import { counted, listed, quoted } from '@shared/words';
import { type Proposal, readOneSubmission } from '@main/features/entries/read-submissions';
import { readLaterHandIns } from '@main/features/grading/read-hand-ins';
import { say } from './output';

/** What `--with` holds for one group. Where the window would ask, this refuses. */
export async function readOwnFiles(groups: readonly Group[], group: Group, path: string) {
  const found = await readLaterHandIns(groups, path);
  const owners = recognise(groups, found);
  const [owner] = owners;
  const own = found[owners.indexOf(group)] ?? (found.length === 1 && !owner ? found[0] : undefined);
  const title = quoted(titleOf(group));
  if (own) {
    if (found.length > 1) say(`Redoing ${title} from ${own.origin}`);
    return own;
  }
  throw new InputError(
    found.length === 1 && owner
      ? `${path}: This is the submission of ${quoted(titleOf(owner))}, not of ${title}. To use it for both, copy it under another name.`
      : `${path}: This holds ${counted(found.length, 'submission')}, and none is clearly that of ${title}. Give --with that student's own file, or a folder named after them.`,
  );
}

/** Those in `--late` who have not handed in yet. `author` says whose a single one is. */
export async function readLateHandIns(groups: readonly Group[], path: string, author?: string) {
  const found = await readLaterHandIns(groups, path);
  const owners = recognise(groups, found);
  const isClass = found.length > 1 && found.some(({ handIn }, at) => handIn || owners[at]);
  if (!isClass && found.length > 1 && !author)
    throw new InputError(
      `${path}: This holds ${counted(found.length, 'bot')}. Add them one at a time, or add --author NAME if all of it is one student's.`,
    );
  const late = isClass
    ? found.filter((_, at) => !owners[at])
    : [found.length === 1 && found[0] ? found[0] : await readOneSubmission(path)];
  if (late.length === 0)
    throw new InputError(`${path}: Everyone here has handed in already. Use --redo for new files.`);
  if (!isClass && late[0]?.problem) throw new InputError(`${path}: ${late[0].problem}`);
  if (isClass) say(`Handed in late: ${listed(late.map(titleOf))}.`);
  return author ? creditedTo(author, late, path) : checkAuthors(late, groups);
}

function creditedTo(author: string, late: readonly Proposal[], path: string): Proposal[] {
  if (late.length > 1)
    throw new InputError(
      `${path}: --author names one student, and this holds ${counted(late.length, 'late submission')}.`,
    );
  return late.map((proposal) => ({ ...proposal, author: author.normalize() }));
}

function checkAuthors(late: Proposal[], groups: readonly Group[]): Proposal[] {
  for (const proposal of late) {
    const whose = `${proposal.origin}: Whose is this?`;
    if (isAnonymous(proposal))
      throw new InputError(`${whose} Add it by itself, with --author and the student's name.`);
    if (groups.some((group) => titleOf(group) === titleOf(proposal)))
      throw new InputError(
        `${whose} ${quoted(titleOf(proposal))} has handed in already. Use --redo for new files, or --author NAME if it is another student's.`,
      );
  }
  return late;
}
