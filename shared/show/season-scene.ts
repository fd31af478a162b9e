import { roundedPoints } from '../season/season';
import type { SeasonTable } from '../season/standings';
import { counted } from '../words';
import type { SeasonScene } from './scene';
import { mostLines } from './table-scene';

/** A season whose last night is the one on show: tonight's winners, and the top. */
export function seasonScene({ name, nights, standings, best }: SeasonTable): SeasonScene {
  const rows = standings.map((standing, index) => {
    const latest = standing.contributions.at(-1);
    return { ...standing, index, tonight: latest?.night === nights.length - 1 ? latest : null };
  });
  // The lowest line goes to a winner who is not yet among the leaders.
  const winner = rows.find(({ tonight }) => tonight?.rank === 1);
  const shown =
    winner && winner.index >= mostLines
      ? [...rows.slice(0, mostLines - 1), winner]
      : rows.slice(0, mostLines);
  const finished = nights.filter(({ isFinished }) => isFinished).length;
  const isDropping = best !== null && best < finished;
  return {
    kind: 'season',
    title: name,
    details: [
      `After ${counted(finished, 'night')}`,
      ...(isDropping ? [`Best ${counted(best, 'night')}`] : []),
    ],
    headings: ['Tonight', 'Points'],
    lines: shown.map(({ contender, index, rank, points, climb, tonight }) => ({
      contestant: { id: index, name: contender.label, author: contender.author },
      rank,
      figures: [tonight && roundedPoints(tonight.points), roundedPoints(points)],
      climb,
      latest: tonight?.rank === 1 ? 'won-tonight' : null,
      followsGap: index >= mostLines,
      isInQualifyingPlace: rank === 1,
      exit: null,
    })),
  };
}
