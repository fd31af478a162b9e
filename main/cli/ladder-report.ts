import { plainText } from '@shared/plain-text';
import type { Game } from '@shared/games/game';
import {
  type Climber,
  labelOfClimber,
  type Ladder,
  type LadderRules,
  matchKindNames,
  matchKinds,
  whyUnrated,
} from '@shared/lab/ladder';
import { describeRating, reachOf } from '@shared/stats/ratings';
import { listed } from '@shared/words';
import { table } from './output';

const climberJson = ({ entryId, name, author, versionNumber, versionLabel }: Climber) => ({
  id: entryId,
  name,
  author,
  version: versionNumber,
  label: versionLabel,
});

export function ladderJson(game: Game, rules: LadderRules, { rungs, unrated, saved }: Ladder) {
  return {
    game: game.id,
    versions: rules.versions,
    counted: rules.counted,
    saved,
    standings: rungs.map((rung) => ({
      rank: rung.rank,
      ...climberJson(rung),
      rating: Math.round(rung.elo),
      low: Math.round(rung.elo) - Math.round(reachOf(rung)),
      high: Math.round(rung.elo) + Math.round(reachOf(rung)),
      matches: rung.matches,
      alwaysCrashes: rung.alwaysCrashes,
    })),
    unrated: unrated.map((bot) => ({ ...climberJson(bot), problem: bot.problem })),
  };
}

export function ladderText(game: Game, rules: LadderRules, { rungs, unrated, saved }: Ladder) {
  if (rungs.length + unrated.length === 0)
    return `The library has no ${plainText(game.name)} bots. Add some in the window, or play a tournament.`;
  const kindsThat = (areCounted: boolean) =>
    matchKinds
      .filter((kind) => saved[kind] > 0 && rules.counted.includes(kind) === areCounted)
      .map((kind) => `${matchKindNames[kind].toLowerCase()} (${saved[kind].toLocaleString('en')})`);
  const [counted, others] = [kindsThat(true), kindsThat(false)];
  const notes = [
    counted.length > 0 && `Counted: ${listed(counted)}.`,
    others.length > 0 && `Not counted: ${listed(others)}. To count them, add --count all.`,
    unrated.some(({ problem }) => problem === null) && 'To play more matches, add --play 40.',
  ];
  const parts = [
    rungs.length > 0 &&
      table(
        ['Rank', 'Bot', 'Author', 'Rating (95%)', 'Matches', ''],
        rungs.map((rung) => [
          rung.rank,
          labelOfClimber(rung),
          rung.author,
          describeRating(rung),
          rung.matches,
          rung.alwaysCrashes ? 'Crashes in every match' : '',
        ]),
      ),
    unrated.length > 0 &&
      table(
        ['Not rated', 'Why'],
        unrated.map((bot) => [labelOfClimber(bot), whyUnrated(bot)]),
      ),
    notes.filter(Boolean).join('\n'),
  ];
  return parts.filter(Boolean).join('\n\n');
}
