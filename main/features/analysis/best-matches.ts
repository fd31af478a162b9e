import { itemAt } from '@shared/collections';
import type { Form } from '@shared/profile/profile';
import { type Career, forEachRival } from '@shared/profile/rating-history';
import { type MatchRecord, occasionOf } from '@shared/records/matches';
import { replayMoment } from '@shared/story/story';
import { figureOf } from '@shared/words';
import type { Library } from '@main/store/library';
import { markEdited } from './mark-edited';
import { openReplay } from './open-replay';

type Results = Pick<Library, 'entries' | 'ladder' | 'matches' | 'meetings' | 'tournaments'>;
type BestMatch = Form['bestMatches'][number];

const mostShown = 3;
/** So many are tried, of runs, of rivals and of the wins against each, before giving up. */
const mostTried = 10;

/** A win over each of the highest-rated rivals that they have beaten. A tournament's is preferred. */
export function bestWins(
  results: Results,
  career: Career,
  ownSeats: readonly number[],
): BestMatch[] {
  const winsOver = winsByRival(career, ownSeats);
  const entryIds = [...career.entryOf.values()];
  const best: BestMatch[] = [];
  const told = new Set<number>();
  let tried = 0;
  for (const { player: rivalVersionId, elo } of career.ratings.values()) {
    if (best.length === mostShown || tried === mostTried) break;
    const matchIds = winsOver.get(rivalVersionId);
    if (!matchIds) continue;
    const rivalId = results.entries.version(rivalVersionId).entryId;
    if (told.has(rivalId)) continue;
    tried++;
    const wins = [{ matchIds, tournament: 'any' as const }, { matchIds }]
      .flatMap((filter) => markEdited(results, results.matches.search(filter, null, mostTried)))
      .filter(({ id, editedTo }) => !editedTo && !best.some(({ replay }) => replay?.matchId === id))
      .map((match) => duelIn(match, entryIds, rivalVersionId));
    const win = wins.find(({ rival }) => rival.status !== 'crash' && rival.status !== 'timeout');
    if (!win) continue;
    const { match, own, rival } = win;
    const verb = match.seats.length > 2 ? 'finishes ahead of' : 'beats';
    told.add(rivalId);
    best.push({
      ...momentIn(results, match),
      entryId: own.entryId,
      headline: `${own.name} ${verb} ${rival.name}`,
      detail: `Version ${rival.versionNumber} of ${rival.name} is rated ${Math.round(elo)}.`,
    });
  }
  return best;
}

/** Their highest scores, in a game that is played alone. */
export function bestRuns(results: Results, entryIds: readonly number[]): BestMatch[] {
  const runs = markEdited(
    results,
    results.meetings.bestRuns(entryIds, mostTried).map((id) => results.matches.get(id)),
  );
  const scoreOf = ({ result }: MatchRecord) => itemAt(result.players, 0).score;
  return runs
    .filter(({ editedTo }) => !editedTo)
    .slice(0, mostShown)
    .map((match) => {
      const { entryId, name, versionNumber } = itemAt(match.seats, 0);
      return {
        ...momentIn(results, match),
        entryId,
        headline: `${name} scores ${figureOf(scoreOf(match))}`,
        detail: `With version ${versionNumber}.`,
      };
    });
}

/** By another's version, the matches in which they finished ahead of it. */
function winsByRival({ seats, entryOf }: Career, ownSeats: readonly number[]) {
  const { matches, players, ranks } = seats;
  const wins = new Map<number, number[]>();
  for (const seat of ownSeats) {
    forEachRival(seats, seat, (rival) => {
      const versionId = players[rival] ?? 0;
      if ((ranks[seat] ?? 0) >= (ranks[rival] ?? 0) || entryOf.has(versionId)) return;
      const earlier = wins.get(versionId);
      if (earlier) earlier.push(matches[seat] ?? 0);
      else wins.set(versionId, [matches[seat] ?? 0]);
    });
  }
  return wins;
}

function duelIn(match: MatchRecord, entryIds: readonly number[], rivalVersionId: number) {
  const finishers = match.seats
    .map((seat, index) => ({ ...itemAt(match.result.players, index), ...seat }))
    .sort((first, second) => first.rank - second.rank);
  const own = finishers.filter(({ entryId }) => entryIds.includes(entryId));
  const rivals = finishers.filter(({ versionId }) => versionId === rivalVersionId);
  return { match, own: itemAt(own, 0), rival: itemAt(rivals, rivals.length - 1) };
}

function momentIn({ matches }: Results, match: MatchRecord) {
  const playback = openReplay(matches, match.id);
  const names = match.seats.map(({ name }) => name);
  return {
    occasion: occasionOf(match),
    replay: playback && replayMoment(match.id, playback, names),
  };
}
