import type { Bracket } from '../tournament/bracket';
import { championsOf, standingsOf, titleOf } from '../tournament/standings';
import { contestantOf, type PodiumScene } from './scene';

export function podiumScene(bracket: Bracket): PodiumScene {
  const standings = standingsOf(bracket).filter(({ entrant }) => entrant.exit !== 'disqualified');
  const steps = [1, 2, 3].map((rank) => ({
    rank,
    holders: standings.filter((row) => row.rank === rank).map((row) => contestantOf(row.entrant)),
  }));
  return {
    kind: 'podium',
    title: titleOf(championsOf(bracket)),
    steps: steps.filter(({ holders }) => holders.length > 0),
  };
}
