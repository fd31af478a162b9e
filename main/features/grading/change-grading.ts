import { itemAt } from '@shared/collections';
import { groundsOf } from '@shared/grading/assessment';
import { contestsOf, type Grading, type Group, titleOf } from '@shared/grading/grading';
import type { Mark } from '@shared/grading/grounds';
import { describeBand, isWithin, objectionToScheme } from '@shared/grading/scheme';
import { InputError } from '@shared/input-error';
import type { GradingChange } from '@shared/ipc/grading';
import type { PlayServices } from '@main/play/play-services';
import type { Library } from '@main/store/library';
import { readClassList } from './read-class-list';
import { recordChampions } from './record-grounds';
import { assessGrading } from './report';

/** Safe while the grading is running. */
export async function changeGrading(services: PlayServices, id: number, change: GradingChange) {
  const { library } = services;
  const { gradings } = library;
  switch (change.kind) {
    case 'class-list': {
      const { students } = await readClassList(change, gradings.get(id).groups);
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
        const mark =
          change.mark && !change.mark.grounds
            ? given(library, id, group, change.mark)
            : change.mark;
        return withGroup(grading, { ...group, mark });
      });
    case 'title':
      return library.transaction(() => {
        const { championIds } = change;
        const { title } = assessGrading(library, id);
        if (!title)
          throw new InputError('There is no title to decide, as nobody is level in first place.');
        if (!championIds.every((groupId) => title.groupIds.includes(groupId)))
          throw new InputError(
            'Only a submission that is level in first place can have the title.',
          );
        gradings.update(id, () => ({ title: { among: title.among, championIds } }));
        recordChampions(library, id);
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

/** The mark with the grounds that it is given on. Throws if it does not fit them. */
function given(library: Library, id: number, group: Group, mark: Mark): Mark {
  const { grading, assessments } = assessGrading(library, id);
  const at = grading.groups.findIndex((other) => other.id === group.id);
  const grounds = groundsOf(itemAt(assessments, at));
  const { band } = grounds;
  if (mark.kind === 'zero') {
    if (mark.note === '') throw new InputError('A mark of zero needs a reason.');
  } else if (!band) throw new InputError(`${titleOf(group)} has no band until it has played.`);
  else if (!isWithin(band, mark.value))
    throw new InputError(`The mark must be ${describeBand(band)}, or zero with a reason.`);
  return { ...mark, grounds };
}

export function groupOf({ groups }: Grading, groupId: number): Group {
  const group = groups.find(({ id }) => id === groupId);
  if (!group) throw new InputError('That submission is not in this grading.');
  return group;
}

export function withGroup({ groups }: Grading, changed: Group): Partial<Grading> {
  return { groups: groups.map((group) => (group.id === changed.id ? changed : group)) };
}
