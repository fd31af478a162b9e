import { type Group, titleOf } from '@shared/grading/grading';
import { isAnonymous, recognise } from '@shared/grading/recognise';
import type { GradingReport } from '@shared/ipc/grading';
import type { ProposedSubmission } from '@shared/ipc/import';
import { counted } from '@shared/words';
import { call } from '@renderer/api/bridge';
import { previewFor } from '@renderer/parts/import/import-store';
import type { Purpose } from '@renderer/parts/import/purpose';
import { type Fate, fatesOf, isWanted, type Row } from '@renderer/parts/import/rows';

const included = (rows: readonly Row[]) => rows.filter(({ isLeftOut }) => !isLeftOut);
const ofRefused = 'will be listed as unreadable';
const whose = {
  label: 'No author',
  problem: 'Whose is this? Type the student’s name as the author.',
  needsAuthor: true,
};

/** As for entries, but with one label for all that will play. */
function fatesOfHandIns(rows: readonly Row[], fateOf: (row: Row) => Fate): Fate[] {
  const usual = fatesOf(rows);
  return rows.map((row, at) =>
    usual[at] && usual[at].kind !== 'new-entry' ? usual[at] : fateOf(row),
  );
}

/** The ticked ones first, as they are the ones to look at. */
function ticking(found: readonly ProposedSubmission[], isTicked: (at: number) => boolean) {
  return found
    .map((submission, at) => ({ ...submission, isLeftOut: !isTicked(at) }))
    .sort((first, second) => Number(first.isLeftOut) - Number(second.isLeftOut));
}

/** `create` makes the grading from the corrected rows. */
export function previewClass(path: string, create: Purpose['save']) {
  const purpose: Purpose = {
    title: 'Check the submissions',
    help: 'Nothing is saved yet. Correct whose each one is and which file it starts from, and untick any that is not to be graded.',
    ofRefused,
    fatesOf: (rows) =>
      fatesOfHandIns(rows, (row) =>
        isAnonymous(row) && /^\d*$/.test(row.author)
          ? { kind: 'new-version', ...whose }
          : { kind: 'new-entry', label: 'To be graded' },
      ),
    actionFor: (rows) => ({
      label: `Grade ${counted(included(rows).length, 'submission')}`,
      objection: rows.some(isWanted) ? null : 'There is no bot to grade.',
    }),
    failure: 'Could not create the grading',
    save: (rows) => create(included(rows)),
  };
  return previewFor(purpose, () => call('previewHandIns', { id: null, path }), path);
}

/** New files for one group, which may come in a download of the whole class. */
export function previewRedo(report: GradingReport, group: Group, path: string, run: () => void) {
  const { id, grading } = report;
  const title = titleOf(group);
  const purpose: Purpose = {
    title: `Redo ${title}`,
    help: `The ticked submission replaces the files of ${title}, and keeps that name and author.`,
    ofRefused: 'cannot be used',
    fatesOf(rows) {
      const owners = recognise(grading.groups, rows);
      return rows.map(({ isLeftOut, problem }, at): Fate => {
        const owner = owners[at];
        if (isLeftOut) return { kind: 'left-out', label: 'Left out' };
        if (problem !== null) return { kind: 'refused', label: 'Not a bot', problem };
        if (!owner || owner.id === group.id) return { kind: 'new-entry', label: 'The new files' };
        const warning = `This is the submission of ${titleOf(owner)}, not of ${title}.`;
        return { kind: 'new-version', label: 'A classmate’s', problem: warning };
      });
    },
    actionFor: (rows) => ({
      label: 'Redo with these files',
      objection:
        rows.filter(isWanted).length === 1 ? null : `Tick the one bot that belongs to ${title}.`,
    }),
    failure: 'Could not redo the submission',
    async save(rows) {
      await call('redoGroup', { id, groupId: group.id, submission: rows.find(isWanted) ?? null });
      run();
    },
  };
  return previewFor(purpose, async () => {
    const found = await call('previewHandIns', { id, path });
    const owners = recognise(grading.groups, found);
    return ticking(found, (at) => (owners[at] ? owners[at].id === group.id : found.length === 1));
  });
}

/** Of a download of the whole class, only those who had not handed in are ticked. */
export function previewLate({ id, grading, roll }: GradingReport, path: string, run: () => void) {
  const titles = new Set(grading.groups.map(titleOf));
  const purpose: Purpose = {
    title: 'Add a late submission',
    help: 'Nothing is saved yet. The ticked submissions join the class, and play the same matches.',
    authors: roll.filter(({ status }) => status !== 'found').map(({ student }) => student.name),
    ofRefused,
    fatesOf: (rows) =>
      fatesOfHandIns(rows, ({ name, author }) => {
        if (!titles.has(titleOf({ name: name.trim(), author: author.trim() })))
          return { kind: 'new-entry', label: 'To be graded' };
        const problem = 'This student has handed in already. Use Redo for new files.';
        return { kind: 'conflict', label: 'Handed in', problem };
      }).map((fate, at) =>
        // What is not a bot gets a mark too.
        fate.kind !== 'left-out' && rows[at]?.author.trim() === ''
          ? { kind: 'conflict', ...whose }
          : fate,
      ),
    actionFor: (rows) => ({
      label: `Add ${counted(included(rows).length, 'late submission')}`,
      objection: included(rows).length > 0 ? null : 'Tick the submissions that are late.',
    }),
    failure: 'Could not add the late submission',
    async save(rows) {
      await call('addLateGroups', { id, submissions: included(rows) });
      run();
    },
  };
  return previewFor(purpose, async () => {
    const found = await call('previewHandIns', { id, path });
    const owners = recognise(grading.groups, found);
    return ticking(found, (at) => found.length === 1 || !owners[at]);
  });
}
