import { Button } from '@mantine/core';
import { findGame } from '@shared/games/registry';
import type { EntryRecord } from '@shared/ipc/records';
import { IconBolt, IconHistory, IconScale } from '@tabler/icons-react';
import { useComparisonDraft } from '../lab/comparison-draft';
import { openRoute, type Route } from '../navigation/routes';
import { useMatchDraft } from '../quick-match/match-draft';
import { useActiveEntries, useChosenGame } from '../setup/chosen-game';

/** What an author does after reading a bot, each with that bot already chosen. */
export function NextSteps({ entry }: { readonly entry: EntryRecord }) {
  const game = findGame(entry.game);
  const [, changeMatch] = useMatchDraft(game);
  const [, changeComparison] = useComparisonDraft(game);
  const rival = useActiveEntries(game).data?.find(({ id }) => id !== entry.id) ?? entry;
  const open = (route: Route) => {
    useChosenGame.setState({ game });
    openRoute(route);
  };
  const play = () => {
    changeMatch({ entryIds: [entry.id, rival.id].slice(0, game.seats.max) });
    open({ screen: 'quick-match' });
  };
  const compare = () => {
    changeComparison({
      new: { entryId: entry.id, age: 0 },
      old: entry.versionCount > 1 ? { entryId: entry.id, age: 1 } : { entryId: rival.id, age: 0 },
    });
    open({ screen: 'new-comparison' });
  };

  return (
    <Button.Group orientation="vertical">
      {[
        { label: 'Play a match', Glyph: IconBolt, onClick: play },
        { label: 'Compare in the lab', Glyph: IconScale, onClick: compare },
        {
          label: 'Its matches',
          Glyph: IconHistory,
          onClick: () => open({ screen: 'ladder-matches', entryId: entry.id }),
        },
      ].map(({ label, Glyph, onClick }) => (
        <Button
          key={label}
          variant="default"
          justify="start"
          leftSection={<Glyph size={18} />}
          onClick={onClick}
        >
          {label}
        </Button>
      ))}
    </Button.Group>
  );
}
