import { findGame } from '@shared/games/registry';
import type { EntryRecord } from '@shared/ipc/records';
import { useComparisonDraft } from '../lab/comparison-draft';
import { openRoute, type Route } from '../navigation/routes';
import { useMatchDraft } from '../quick-match/match-draft';
import { useActiveEntries, useChosenGame } from '../setup/chosen-game';

/** What an author does after reading a bot, each with that bot already chosen. */
export function useNextSteps(entry: EntryRecord) {
  const game = findGame(entry.game);
  const [, changeMatch] = useMatchDraft(game);
  const [, changeComparison] = useComparisonDraft(game);
  const others = useActiveEntries(game).data?.filter(({ id }) => id !== entry.id) ?? [];
  // A house bot is sure to put up a fight, where someone else's may not even start.
  const rival = others.find(({ isHouse }) => isHouse) ?? others[0] ?? entry;
  const open = (route: Route) => {
    useChosenGame.setState({ game });
    openRoute(route);
  };
  return {
    play: () => {
      changeMatch({ entryIds: [entry.id, rival.id].slice(0, game.seats.max) });
      open({ screen: 'quick-match' });
    },
    compare: () => {
      changeComparison({
        new: { entryId: entry.id, age: 0 },
        old: entry.versionCount > 1 ? { entryId: entry.id, age: 1 } : { entryId: rival.id, age: 0 },
      });
      open({ screen: 'new-comparison' });
    },
    listMatches: () => open({ screen: 'entry-matches', entryId: entry.id }),
  };
}
