import type { EntryRecord } from '@shared/records/entries';
import { useGame } from '@renderer/api/games';
import { openRoute, type Route } from '@renderer/navigation/routes';
import { chooseGame, useActiveEntries } from '@renderer/parts/setup/chosen-game';
import { baselineFor, useComparisonDraft } from '@renderer/parts/setup/comparison-draft';
import { useMatchDraft } from '@renderer/parts/setup/match-draft';

/** What an author does after reading a bot, each with that bot already chosen. */
export function useNextSteps(entry: EntryRecord) {
  const game = useGame(entry.game);
  const [, changeMatch] = useMatchDraft(game);
  const [, changeComparison] = useComparisonDraft(game);
  const others = useActiveEntries(game).data?.filter(({ id }) => id !== entry.id) ?? [];
  // A house bot is sure to put up a fight, where someone else's may not even start.
  const rival = others.find(({ isHouse }) => isHouse) ?? others[0] ?? entry;
  const open = (route: Route) => {
    chooseGame(game.id);
    openRoute(route);
  };
  return {
    play: () => {
      changeMatch({ entryIds: [entry.id, rival.id].slice(0, game.seats.max) });
      open({ screen: 'quick-match' });
    },
    compare: () => {
      changeComparison({
        new: { entryId: entry.id, version: 'current' },
        old: baselineFor(entry, rival),
      });
      open({ screen: 'new-comparison' });
    },
    listMatches: () => open({ screen: 'entry-matches', entryId: entry.id }),
  };
}
