import { contestsOf, type Grading, type Group, type Mark, titleOf } from '@shared/grading/grading';
import { describeBand, isWithin, objectionToScheme } from '@shared/grading/scheme';
import { InputError } from '@shared/input-error';
import type { GradingChange, Redo } from '@shared/ipc/grading';
import { readOneSubmission } from '@main/features/entries/read-submissions';
import type { PlayServices } from '@main/play/play-services';
import { holdLock } from '@main/store/locks';
import { voidResultsOf } from './class-tournament';
import { saveGroup } from './create-grading';
import { readClassList } from './read-class-list';
import { gradingReport } from './report';

/** Safe while the grading is running. */
export async function changeGrading(services: PlayServices, id: number, change: GradingChange) {
  const { gradings } = services.library;
  switch (change.kind) {
    case 'class-list': {
      const students = await readClassList(change.path);
      return gradings.update(id, () => ({ students }));
    }
    case 'scheme':
      return gradings.update(id, (grading) => {
        const objection = objectionToScheme(change.scheme, contestsOf(grading).length);
        if (objection) throw new InputError(objection);
        return { scheme: change.scheme };
      });
    case 'mark':
      return gradings.update(id, (grading) => {
        const group = groupOf(grading, change.groupId);
        if (change.mark) checkMark(services, id, group, change.mark);
        return withGroup(grading, { ...group, mark: change.mark });
      });
    case 'claim':
      return gradings.update(id, (grading) => {
        const { student, groupId } = change;
        const { [student]: _, ...claims } = grading.claims;
        if (groupId === 'automatic') return { claims };
        const claim = groupId === 'nothing' ? null : groupOf(grading, groupId).id;
        return { claims: { ...claims, [student]: claim } };
      });
  }
}

function checkMark(services: PlayServices, id: number, group: Group, mark: Mark): void {
  if (mark.kind === 'zero') {
    if (mark.note === '') throw new InputError('A mark of zero needs a reason.');
    return;
  }
  const { assessments } = gradingReport(services, id);
  const band = assessments.find((assessment) => assessment.group.id === group.id)?.band;
  if (!band) throw new InputError(`${titleOf(group)} has no band until it has played.`);
  if (!isWithin(band, mark.value))
    throw new InputError(`The mark must be ${describeBand(band)}, or zero with a reason.`);
}

/** Makes one group's matches due again, or adds a late group. The next run plays them. */
export async function redoGroup({ library }: PlayServices, id: number, { groupId, path }: Redo) {
  const proposal = path === null ? null : await readOneSubmission(path);
  if (proposal?.problem) throw new InputError(`${path}: ${proposal.problem}`);
  const release = await holdLock(library.folder, 'grading', id);
  try {
    const before = library.gradings.get(id);
    if (library.shows.underWay().some((shown) => shown === before.tournamentId))
      throw new InputError('The class’s tournament is being presented. End its show first.');
    const old = groupId === null ? null : groupOf(before, groupId);
    const save = (grading: Grading): Group => {
      if (proposal && old) {
        const { name, author, mark } = old;
        return {
          ...saveGroup(library, grading.game.id, old.id, { ...proposal, name, author }),
          mark,
        };
      }
      if (proposal) {
        if (grading.groups.some((group) => titleOf(group) === titleOf(proposal)))
          throw new InputError(`${titleOf(proposal)} has handed in already. Redo it instead.`);
        return saveGroup(library, grading.game.id, grading.groups.length + 1, proposal);
      }
      if (old && old.versionId !== null) return { ...old, fault: null };
      throw new InputError('This submission has no bot to play again. Choose new files.');
    };
    let versionId: number | null = null;
    library.gradings.update(id, (grading) => {
      const saved = save(grading);
      versionId = saved.versionId;
      if (!old) return { groups: [...grading.groups, saved] };
      library.gradings.forgetPlayed(id, old.id);
      return withGroup(grading, saved);
    });
    // A new version voids its own results when it is swapped in.
    if (old?.versionId && old.versionId === versionId)
      await voidResultsOf(library, before, library.entries.version(old.versionId).entryId);
  } finally {
    release();
  }
}

function groupOf({ groups }: Grading, groupId: number): Group {
  const group = groups.find(({ id }) => id === groupId);
  if (!group) throw new InputError('That submission is not in this grading.');
  return group;
}

function withGroup({ groups }: Grading, changed: Group): Partial<Grading> {
  return { groups: groups.map((group) => (group.id === changed.id ? changed : group)) };
}
