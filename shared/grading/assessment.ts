import { itemAt } from '../collections';
import type { MatchResult, PlayerResult } from '../records/result';
import { contestsOf, type Grading, type Group, isSolo, referenceId } from './grading';
import { type Band, isWithin, type Outcome, outcomeNames, passes, type Tally } from './scheme';

/** A saved match of a group's, or a run of the reference bot's in a game played alone. */
export interface Played {
  readonly groupId: number;
  readonly contest: string;
  readonly matchId: number;
  readonly result: MatchResult;
  readonly elapsedMs: number;
}

interface Meeting {
  readonly title: string;
  readonly matchId: number;
  readonly outcome: 'win' | 'draw' | 'loss';
  readonly own: PlayerResult;
  readonly referenceScore: number;
}

export interface Place {
  readonly entrant: number;
  /** Null until the tournament is finished. */
  readonly rank: number | null;
  readonly isChampion: boolean;
}

export interface Assessment extends Tally {
  readonly group: Group;
  readonly meetings: readonly Meeting[];
  readonly hasPassed: boolean;
  readonly place: Place | null;
  /** Null, like the band, until it has met the reference bot everywhere. */
  readonly outcome: Outcome | null;
  readonly band: Band | null;
  /** The mark that counts. Null while the teacher has yet to give one that fits the band. */
  readonly mark: number | null;
  /** A mark that was given, and that its band has since moved away from. */
  readonly strandedMark: number | null;
}

/** `places` is by group id. */
export function assessGroups(
  grading: Grading,
  played: readonly Played[],
  places: ReadonlyMap<number, Place>,
): Assessment[] {
  const contests = contestsOf(grading);
  const matches = new Map(played.map((match) => [`${match.groupId} ${match.contest}`, match]));
  return grading.groups.map((group) => {
    const meetings = contests.flatMap(({ key, title, seat }): Meeting[] => {
      const match = matches.get(`${group.id} ${key}`);
      const rival = isSolo(grading)
        ? matches.get(`${referenceId} ${key}`)?.result.players[0]
        : match?.result.players[1 - seat];
      if (!match || !rival) return [];
      const own = itemAt(match.result.players, seat);
      const lead = isSolo(grading) ? own.score - rival.score : rival.rank - own.rank;
      const outcome = lead > 0 ? 'win' : lead < 0 ? 'loss' : 'draw';
      return [{ title, matchId: match.matchId, outcome, own, referenceScore: rival.score }];
    });
    const count = (wanted: string) => meetings.filter(({ outcome }) => outcome === wanted).length;
    const tally = { wins: count('win'), draws: count('draw'), losses: count('loss') };
    const place = places.get(group.id) ?? null;

    const hasPassed = meetings.length === contests.length && passes(grading.scheme.pass, tally);
    let outcome: Outcome | null = null;
    if (group.fault) outcome = group.fault.kind === 'no-runtime' ? null : 'failed';
    else if (meetings.length === contests.length) {
      if (place?.isChampion) outcome = 'champion';
      else outcome = hasPassed ? 'passed' : 'failed';
    }
    const band = outcome && grading.scheme.bands[outcome];
    return {
      group,
      meetings,
      ...tally,
      hasPassed,
      place,
      outcome,
      band,
      ...markWithin(band, group),
    };
  });
}

function markWithin(band: Band | null, { mark }: Group) {
  if (mark?.kind === 'zero') return { mark: 0, strandedMark: null };
  if (!band) return { mark: null, strandedMark: null };
  if (band.min === band.max) return { mark: band.min, strandedMark: null };
  if (mark && isWithin(band, mark.value)) return { mark: mark.value, strandedMark: null };
  return { mark: null, strandedMark: mark?.value ?? null };
}

const faultNames = { unreadable: 'Unreadable', build: 'Did not build', 'no-runtime': 'Not run' };

export function describeOutcome({ group, outcome }: Assessment): string {
  if (group.fault) return faultNames[group.fault.kind];
  return outcome ? outcomeNames[outcome] : 'To play';
}
