import { itemAt, valueFor } from '@shared/collections';
import type { Form } from '@shared/profile/profile';
import { ownSeatsIn, ratingHistory, soloRatingHistory } from '@shared/profile/rating-history';
import type { Side } from '@shared/records/people';
import { versionTag } from '@shared/records/version-labels';
import { bestRuns, bestWins } from './best-matches';
import { entriesOf, type ProfileHistory } from './profile';
import { type RatedHistory, standardEvidence } from './ratings';

/** From the same matches and ratings as the standard ladder. */
export function formOf(history: ProfileHistory & RatedHistory, side: Side, gameId: string): Form {
  const game = history.games.get(gameId);
  const entryIds = entriesOf(history, side).entries.flatMap((entry) =>
    entry.game === game.id ? entry.id : [],
  );
  const versions = entryIds.flatMap((id) => history.entries.versionsOf(id));
  const evidence = standardEvidence(history, game);
  const career = {
    seats: evidence.seats,
    ratings: new Map(evidence.rate().map((rating) => [rating.player, rating])),
    entryOf: new Map(versions.map(({ id, entryId }) => [id, entryId])),
  };
  const ownSeats = ownSeatsIn(career);
  const times = history.meetings.timesOf(
    ownSeats.map((seat) => itemAt(career.seats.matches, seat)),
  );
  const isAlone = game.seats.max === 1;
  const points = (isAlone ? soloRatingHistory : ratingHistory)(career, ownSeats, times, endOfDay);
  const tags = new Map(versions.map((version) => [version.id, versionTag(version)]));
  return {
    ratings: points.map((point) => ({
      ...point,
      versionTag: valueFor(tags, point.versionId),
    })),
    bestMatches: isAlone ? bestRuns(history, entryIds) : bestWins(history, career, ownSeats),
  };
}

/** By this computer's clock. */
function endOfDay(time: number): number {
  return new Date(time).setHours(24, 0, 0, 0);
}
