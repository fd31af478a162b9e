import { itemAt } from '../collections';
import type { MatchResult, PlayerResult } from '../records/result';
import { contestsOf, type Grading, type Group, isSolo, referenceId } from './grading';
import { changesSince, type Grounds, nameOfOutcome } from './grounds';
import { type Band, isWithin, type Outcome, passes, type Tally } from './scheme';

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
  /** It is level in first place, and the teacher has yet to say who has the title. */
  readonly awaitsTitle: boolean;
  readonly isDisqualified: boolean;
}

/** A mark that does not count until the teacher has looked at it again. */
export interface Flag {
  /** Null for a former champion's, which came from the band. */
  readonly mark: number | null;
  readonly reasons: readonly string[];
}

interface Performance extends Tally {
  readonly group: Group;
  readonly meetings: readonly Meeting[];
  readonly hasPassed: boolean;
  readonly place: Place | null;
  /** Null, like the band, until it has met the reference bot everywhere. */
  readonly outcome: Outcome | null;
  readonly band: Band | null;
}

export interface Assessment extends Performance {
  /** The mark that counts. Null while the teacher has yet to give one, or to confirm it. */
  readonly mark: number | null;
  readonly flag: Flag | null;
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
    const performance = { group, meetings, ...tally, hasPassed, place, outcome, band };
    const flag = flagOn(performance);
    return { ...performance, mark: flag ? null : markOf(performance), flag };
  });
}

export function groundsOf(performance: Performance): Grounds {
  const { group, outcome, band, wins, draws, losses, place } = performance;
  return {
    versionId: group.versionId,
    fault: group.fault?.kind ?? null,
    outcome,
    band,
    record: [wins, draws, losses],
    isDisqualified: place?.isDisqualified ?? false,
  };
}

function markOf({ group: { mark }, band }: Performance): number | null {
  if (mark?.kind === 'zero') return 0;
  if (!band) return null;
  if (band.min === band.max) return band.min;
  return mark && isWithin(band, mark.value) ? mark.value : null;
}

function flagOn(performance: Performance): Flag | null {
  const { group, band, outcome, place } = performance;
  const { mark, hasHeldTitle } = group;
  const isBlank = band !== null && markOf(performance) === null;
  if (!mark) {
    const hasLostTitle = hasHeldTitle && outcome !== 'champion' && place?.rank !== null;
    const reasons = ['This submission had the title, and no longer has it.'];
    return hasLostTitle && isBlank ? { mark: null, reasons } : null;
  }
  const reasons = changesSince(mark, groundsOf(performance));
  if (isBlank) reasons.push('The mark is no longer within its band.');
  return reasons.length > 0 ? { mark: mark.kind === 'zero' ? 0 : mark.value, reasons } : null;
}

export function describeFlag({ mark, reasons }: Flag): string {
  return [mark === null ? 'Give a new mark.' : `Check the mark of ${mark}.`, ...reasons].join(' ');
}

export function describeOutcome({ group, outcome }: Performance): string {
  return nameOfOutcome({ fault: group.fault?.kind ?? null, outcome });
}
