import { sum } from '@shared/collections';
import { assessGroups, type Place, type Played } from '@shared/grading/assessment';
import { type Grading, isPlayable } from '@shared/grading/grading';
import { levelAtTop } from '@shared/grading/level-at-top';
import { markSheet } from '@shared/grading/mark-sheet';
import { callRoll } from '@shared/grading/roll-call';
import type { ContestedTitle, GradingProgress, GradingReport } from '@shared/ipc/grading';
import { describeVersion } from '@shared/records/version-labels';
import type { Bracket } from '@shared/tournament/bracket';
import { usualMatchMs } from '@shared/tournament/diagram/duration';
import { forecastOf } from '@shared/tournament/forecast';
import type { Entrant } from '@shared/tournament/plan';
import { championsOf, standingsOf } from '@shared/tournament/standings';
import { typicalMatchMs } from '@main/features/analysis/typical-time';
import { csvOf } from '@main/files/csv';
import type { PlayServices } from '@main/play/play-services';
import type { Library } from '@main/store/library';
import { bracketOf, canHoldTournament, editsDue, outlinePlan } from './class-tournament';
import { matchesDue } from './matches-due';

export function gradingReport({ library, cores }: PlayServices, id: number): GradingReport {
  const { grading, assessments, title, progress } = assessGrading(library, id, cores.count);
  const olderVersions = olderVersionsIn(library, grading);
  return { id, grading, assessments, roll: callRoll(grading), title, progress, olderVersions };
}

/** All of the report that does not depend on the class list. */
export function assessGrading(library: Library, id: number, coreCount = 1) {
  const grading = library.gradings.get(id);
  const played = library.gradings.played(id);
  const bracket = bracketOf(library, grading);
  const progress = progressOf(library, coreCount, grading, played, bracket);
  const isFinal = progress.stage === 'finished';
  const title = bracket && isFinal ? contestedTitle(library, grading, bracket) : null;
  const places = placesOf(library, grading, bracket, isFinal, title);
  return { grading, assessments: assessGroups(grading, played, places), title, progress };
}

export function marksCsv({ assessments, roll }: GradingReport): string {
  const { heading, rows } = markSheet(assessments, roll);
  return csvOf(heading, rows);
}

function olderVersionsIn({ entries }: Library, { groups }: Grading) {
  return groups.flatMap(({ id, versionId }) => {
    if (versionId === null) return [];
    const graded = entries.version(versionId);
    const { current } = entries.get(graded.entryId);
    const other =
      current.number > graded.number ? 'The library also has a newer one,' : 'Its current one is';
    const note = `The graded files are ${describeVersion(graded)} of this entry. ${other} ${describeVersion(current)}.`;
    return current.id === versionId ? [] : [{ groupId: id, note }];
  });
}

function contestedTitle(
  library: Library,
  grading: Grading,
  bracket: Bracket,
): ContestedTitle | null {
  const groupsOf = (entrants: readonly Entrant[]) =>
    grading.groups.filter(isPlayable).filter(({ versionId }) => {
      const { entryId } = library.entries.version(versionId);
      return entrants.some((entrant) => entrant.entryId === entryId);
    });
  const level = groupsOf(levelAtTop(bracket));
  if (level.length < 2) return null;
  const among = level.map(({ versionId }) => versionId);
  const { title = { among, championIds: groupsOf(championsOf(bracket)).map(({ id }) => id) } } =
    grading;
  const decision = title?.among.join() === among.join() ? title : null;
  return { groupIds: level.map(({ id }) => id), among, decision };
}

function placesOf(
  library: Library,
  grading: Grading,
  bracket: Bracket | null,
  isFinal: boolean,
  title: ContestedTitle | null,
) {
  const standings = new Map(
    (bracket ? standingsOf(bracket) : []).map((standing) => [standing.entrant.entryId, standing]),
  );
  const places = new Map<number, Place>();
  for (const { id, versionId } of grading.groups.filter(isPlayable)) {
    const standing = standings.get(library.entries.version(versionId).entryId);
    if (!standing) continue;
    const rank = isFinal ? standing.rank : null;
    places.set(id, {
      entrant: standing.entrant.id,
      rank,
      isChampion: title ? (title.decision?.championIds.includes(id) ?? false) : rank === 1,
      awaitsTitle: title?.decision === null && title.groupIds.includes(id),
      isDisqualified: standing.entrant.exit === 'disqualified',
    });
  }
  return places;
}

function progressOf(
  library: Library,
  coreCount: number,
  grading: Grading,
  played: readonly Played[],
  bracket: Bracket | null,
): GradingProgress {
  const referenceLeft = matchesDue(grading, played).length;
  const tournamentLeft = tournamentMatchesLeft(library, grading, bracket);
  const left = referenceLeft + tournamentLeft;
  const done = played.length + (bracket?.playedCount ?? 0);
  const matchMs =
    played.length > 0
      ? sum(played.map(({ elapsedMs }) => elapsedMs)) / played.length
      : (typicalMatchMs(library, grading.game.id) ?? usualMatchMs);
  return {
    stage: referenceLeft > 0 ? 'reference' : tournamentLeft > 0 ? 'tournament' : 'finished',
    played: done,
    total: done + left,
    remainingMs: Math.ceil(left / coreCount) * matchMs,
  };
}

function tournamentMatchesLeft(library: Library, grading: Grading, bracket: Bracket | null) {
  const size = grading.groups.filter(isPlayable).length;
  const edits = bracket ? editsDue(library, grading, bracket).length : 0;
  if (bracket ? bracket.isFinished && edits === 0 : !canHoldTournament(grading)) return 0;
  const { fewest, most } = forecastOf(bracket?.plan ?? outlinePlan(grading, size));
  const likely = Math.round((fewest + most) / 2);
  const ofOneEntrant = Math.round((2 * likely) / Math.max(size, 1));
  return Math.max(likely - (bracket?.playedCount ?? 0) + edits * ofOneEntrant, 1);
}
