import { itemAt } from '@shared/collections';
import { type Group, titleOf } from '@shared/grading/grading';
import { isAnonymous, recognise } from '@shared/grading/recognise';
import { InputError } from '@shared/input-error';
import { plainText } from '@shared/plain-text';
import { counted, listed, numberRepeats, quoted } from '@shared/words';
import { type Proposal, readOneSubmission } from '@main/features/entries/read-submissions';
import { readLaterHandIns } from '@main/features/grading/read-hand-ins';
import { say } from './output';

/** What `--with` holds for one group. A classmate's code is refused. */
export async function readOwnFiles(groups: readonly Group[], group: Group, path: string) {
  const found = await readLaterHandIns(groups, path);
  const owners = recognise(groups, found);
  const title = quoted(titleOf(group));
  const own = found[owners.indexOf(group)];
  if (own) {
    if (found.length > 1) say(`Redoing ${title} from ${plainText(own.origin)}`);
    return own;
  }
  if (isClass(groups, found))
    throw new InputError(
      `${plainText(path)}: This holds ${counted(found.length, 'submission')}, and none is clearly that of ${title}. Give --with that student's own file, or a folder named after them.`,
    );
  const [owner] = owners;
  if (owner)
    throw new InputError(
      `${plainText(path)}: This is the submission of ${quoted(titleOf(owner))}, not of ${title}. To use it for both, copy it under another name.`,
    );
  return asOne(found, path);
}

/** Those in `--late` who have not handed in yet. `author` says whose a single one is. */
export async function readLateHandIns(groups: readonly Group[], path: string, author?: string) {
  const found = await readLaterHandIns(groups, path);
  if (!isClass(groups, found)) {
    const one = await asOne(found, path);
    if (one.problem) throw new InputError(`${plainText(path)}: ${one.problem}`);
    if (author) return creditedTo(author, [one], path);
    return isAnonymous(one) ? [listedApart(one, groups)] : checkAuthors([one], groups);
  }
  const owners = recognise(groups, found);
  const late = found.filter((_, at) => !owners[at]);
  if (late.length === 0)
    throw new InputError(
      `${plainText(path)}: Everyone here has handed in already. Use --redo for new files.`,
    );
  say(`Handed in late: ${plainText(listed(late.map(titleOf)))}.`);
  return author ? creditedTo(author, late, path) : checkAuthors(late, groups);
}

/** Whether these are several students' work. A lone `bot` may be anyone's, but two known names are no accident. */
function isClass(groups: readonly Group[], found: readonly Proposal[]): boolean {
  if (found.length < 2) return false;
  const titles = new Set(groups.map(titleOf));
  return (
    found.some(({ handIn, author }) => handIn && author) ||
    recognise(groups, found).some(Boolean) ||
    found.filter((proposal) => titles.has(titleOf(proposal))).length > 1
  );
}

async function asOne(found: readonly Proposal[], path: string): Promise<Proposal> {
  if (found.length === 1) return itemAt(found, 0);
  const names = listed(found.map(({ name }) => quoted(name)));
  say(
    `Warning: ${plainText(path)} holds ${names}, and all of it is taken as one student's submission. ` +
      "If these are several students' bots, give one at a time.",
  );
  return readOneSubmission(path);
}

/** Where the window would ask whose it is. A script cannot answer, so it gets a name that is free. */
function listedApart(proposal: Proposal, groups: readonly Group[]): Proposal {
  // A platform's id is the same student's each time.
  if (proposal.author) checkNew(proposal, groups);
  const name = itemAt(numberRepeats([...groups.map(titleOf), proposal.name]), groups.length);
  say(
    `Warning: ${plainText(proposal.origin)} does not say whose it is, and will be listed as ${quoted(name)}. ` +
      'To name the student, add --author NAME, or afterwards choose "Name and author" on the page of that entry in the window.',
  );
  return { ...proposal, name };
}

function creditedTo(author: string, late: readonly Proposal[], path: string): Proposal[] {
  if (late.length > 1)
    throw new InputError(
      `${plainText(path)}: --author names one student, and this holds ${counted(late.length, 'late submission')}.`,
    );
  return late.map((proposal) => ({ ...proposal, author: author.normalize() }));
}

function checkAuthors(late: Proposal[], groups: readonly Group[]): Proposal[] {
  for (const proposal of late) {
    if (isAnonymous(proposal))
      throw new InputError(
        `${plainText(proposal.origin)}: Whose is this? Add it by itself, with --author and the student's name.`,
      );
    checkNew(proposal, groups);
  }
  return late;
}

function checkNew(proposal: Proposal, groups: readonly Group[]): void {
  if (groups.some((group) => titleOf(group) === titleOf(proposal)))
    throw new InputError(
      `${plainText(proposal.origin)}: Whose is this? ${quoted(titleOf(proposal))} has handed in already. Use --redo for new files, or --author NAME if it is another student's.`,
    );
}
