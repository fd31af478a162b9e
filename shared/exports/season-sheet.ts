import { sum } from '../collections';
import { describeScoring, roundedPoints } from '../season/season';
import { byNight, type SeasonTable } from '../season/standings';
import type { Sheet } from './sheets';

/** A row for each person. Their nights add up to their points and those that are not counted. */
export function seasonSheet(season: SeasonTable): Sheet {
  const { nights, standings } = season;
  return {
    title: 'Standings',
    note: describeScoring(season),
    heading: [
      'Rank',
      'Name',
      'Points',
      'Points not counted',
      'Nights played',
      ...nights.map(({ name }, night) => `${night + 1}. ${name}`),
    ],
    rows: standings.map((standing) => {
      const { rank, contender, points, contributions } = standing;
      const dropped = contributions.flatMap((one) => (one.isCounted ? [] : one.points));
      const own = byNight(standing);
      return [
        rank,
        contender.label,
        roundedPoints(points),
        roundedPoints(sum(dropped)),
        contributions.length,
        ...nights.map((_, night) => {
          const contribution = own.get(night);
          return contribution ? roundedPoints(contribution.points) : null;
        }),
      ];
    }),
  };
}
