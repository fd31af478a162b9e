import { groundsOf } from '@shared/grading/assessment';
import type { Library } from '@main/store/library';
import { assessGrading } from './report';

/** Notes who holds the title, as a champion's mark may come from the band and not from the teacher. */
export function recordChampions(library: Library, id: number): void {
  library.gradings.update(id, () => ({
    groups: assessGrading(library, id).assessments.map(({ group, outcome }) =>
      outcome === 'champion' ? { ...group, hasHeldTitle: true } : group,
    ),
  }));
}

/**
 * Release 0.1.0 kept no grounds with its marks, and let seeding settle a title. Its marks and its
 * champions are taken as they stand, so that only what changes from now on is flagged. This needs
 * the bracket, which a migration in SQL cannot work out.
 */
export function upgradeGradings(library: Library): void {
  for (const id of library.gradings.idsToUpgrade()) {
    const { tournamentId } = library.gradings.get(id);
    // A show hides the results, so this one waits for a later start.
    if (library.shows.underWay().some((shown) => shown === tournamentId)) continue;
    library.transaction(() => {
      const { assessments, title: contested } = assessGrading(library, id);
      library.gradings.update(id, () => ({
        title: contested?.decision ?? null,
        groups: assessments.map((assessment) => {
          const { group } = assessment;
          return {
            ...group,
            mark: group.mark && { grounds: groundsOf(assessment), ...group.mark },
          };
        }),
      }));
      recordChampions(library, id);
    });
  }
}
