import { Button, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import type { EntryRecord } from '@shared/records/entries';
import { counted } from '@shared/words';
import { useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Panel } from '@renderer/ui/Panel';
import { blankDraft, formatOf, type Seeding, type TournamentDraft } from './draft';
import { LineUpList } from './LineUpList';
import { seeded } from './seeding';
import type { ChangeDraft } from './use-draft';

const seedings: readonly (readonly [Seeding, string])[] = [
  ['submission', 'Submitted'],
  ['rating', 'Rating'],
  ['shuffle', 'Shuffle'],
  ['hand', 'By hand'],
];

interface LineUpPanelProps {
  readonly game: Game;
  readonly entries: readonly EntryRecord[];
  readonly lineUp: readonly EntryRecord[];
  readonly draft: TournamentDraft;
  readonly onChange: ChangeDraft;
}

export function LineUpPanel({ game, entries, lineUp, draft, onChange }: LineUpPanelProps) {
  const { data = [] } = useQuery({
    queryKey: ['ratings', game.id],
    queryFn: () => call('listRatings', { game: game.id }),
  });
  const ratings = new Map(data.map((rating) => [rating.player, rating]));
  const chosen = new Set(lineUp);
  const bench = entries.filter((entry) => !chosen.has(entry));
  const isSeeded = game.seats.max > 1;
  const noRatings = lineUp.some(({ id }) => ratings.has(id))
    ? null
    : 'None of these entries has a rating yet. Play some matches on the ladder first.';

  const seedBy = (seeding: Seeding) => {
    if (seeding === 'hand') return onChange({ seeding });
    const canSpread = formatOf(game, draft).choices.includes('spreadSeeds');
    onChange({
      seeding,
      entryIds: idsOf(seeded(lineUp, seeding, ratings)),
      options: { ...draft.options, spreadSeeds: canSpread && seeding === 'rating' },
      moves: blankDraft.moves,
    });
  };
  // Adding to a shuffled field leaves the draw that was made as it is.
  const enter = (added: readonly EntryRecord[]) => {
    const order = draft.seeding === 'shuffle' ? 'hand' : draft.seeding;
    onChange({ entryIds: idsOf(seeded([...lineUp, ...added], order, ratings)) });
  };

  return (
    <Panel
      title={`Line-up · ${counted(lineUp.length, 'entry', 'entries')}`}
      actions={
        <>
          {bench.length > 0 && (
            <Button variant="default" size="compact-xs" onClick={() => enter(bench)}>
              Add all
            </Button>
          )}
          {lineUp.length > 0 && (
            <Button variant="default" size="compact-xs" onClick={() => onChange({ entryIds: [] })}>
              Clear
            </Button>
          )}
        </>
      }
    >
      {isSeeded && (
        <Button.Group aria-label="Seeding">
          {seedings.map(([seeding, label]) => (
            <GuardedButton
              key={seeding}
              size="compact-xs"
              h="1.75rem"
              flex="auto"
              variant={draft.seeding === seeding ? 'filled' : 'default'}
              aria-pressed={draft.seeding === seeding}
              objection={seeding === 'rating' ? noRatings : null}
              onClick={() => seedBy(seeding)}
            >
              {label}
            </GuardedButton>
          ))}
        </Button.Group>
      )}
      <Text size="xs" c="dimmed">
        {isSeeded
          ? 'Top seeds get the byes, and rank higher when all results are equal.'
          : 'Entries play in this order. The order does not affect the result.'}
      </Text>
      <LineUpList
        {...{ lineUp, bench, ratings }}
        onEnter={(entry) => enter([entry])}
        onLeaveOut={(entry) => onChange({ entryIds: idsOf(lineUp.filter((one) => one !== entry)) })}
        onReorder={(order) => onChange({ entryIds: idsOf(order), seeding: 'hand' })}
      />
    </Panel>
  );
}

function idsOf(entries: readonly EntryRecord[]): number[] {
  return entries.map(({ id }) => id);
}
