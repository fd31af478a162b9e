import { sum } from '@shared/collections';
import { assessGroups, type Place, type Played } from '@shared/grading/assessment';
import { type Grading, isPlayable } from '@shared/grading/grading';
import { markSheet } from '@shared/grading/mark-sheet';
import { callRoll } from '@shared/grading/roll-call';
import type { GradingProgress, GradingReport } from '@shared/ipc/grading';
import type { Bracket } from '@shared/tournament/bracket';
import { usualMatchMs } from '@shared/tournament/diagram/duration';
import { forecastOf } from '@shared/tournament/forecast';
import { standingsOf } from '@shared/tournament/standings';
import { typicalMatchMs } from '@main/features/analysis/typical-time';
import { csvOf } from '@main/files/csv';
import type { PlayServices } from '@main/play/play-services';
import type { Library } from '@main/store/library';
import { bracketOf, editsDue, outlinePlan } from './class-tournament';
import { matchesDue } from './run-grading';

export function gradingReport(services: PlayServices, id: number): GradingReport {
  const { library } = services;
  const grading = library.gradings.get(id);
  const played = library.gradings.played(id);
  const bracket = bracketOf(library, grading);
  const progress = progressOf(services, grading, played, bracket);
  const places = placesOf(library, grading, bracket, progress.stage === 'finished');
  const assessments = assessGroups(grading, played, places);
  return { id, grading, assessments, roll: callRoll(grading), progress };
}

export function marksCsv({ assessments, roll }: GradingReport): string {
  const { heading, rows } = markSheet(assessments, roll);
  return csvOf(heading, rows);
}

function placesOf(library: Library, grading: Grading, bracket: Bracket | null, isFinal: boolean) {
  const standings = new Map(
    (bracket ? standingsOf(bracket) : []).map((standing) => [standing.entrant.entryId, standing]),
  );
  const places = new Map<number, Place>();
  for (const { id, versionId } of grading.groups.filter(isPlayable)) {
    const standing = standings.get(library.entries.version(versionId).entryId);
    if (!standing) continue;
    const rank = isFinal ? standing.rank : null;
    places.set(id, { entrant: standing.entrant.id, rank, isChampion: rank === 1 });
  }
  return places;
}

function progressOf(
  { library, cores }: PlayServices,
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
    remainingMs: Math.ceil(left / cores.count) * matchMs,
  };
}

function tournamentMatchesLeft(library: Library, grading: Grading, bracket: Bracket | null) {
  const size = grading.groups.filter(isPlayable).length;
  const edits = bracket ? editsDue(library, grading, bracket).length : 0;
  if (bracket ? bracket.isFinished && edits === 0 : size < 2) return 0;
  const { fewest, most } = forecastOf(bracket?.plan ?? outlinePlan(grading, size));
  const likely = Math.round((fewest + most) / 2);
  const ofOneEntrant = Math.round((2 * likely) / Math.max(size, 1));
  return Math.max(likely - (bracket?.playedCount ?? 0) + edits * ofOneEntrant, 1);
}
