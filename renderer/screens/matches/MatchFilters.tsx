import { Select, type SelectProps, SimpleGrid } from '@mantine/core';
import { warningNames } from '@shared/games/warnings';
import { anyWarning } from '@shared/ipc/matches';
import { outcomes } from '@shared/records/result';
import { useGames } from '@renderer/api/games';
import { useEntries, useMaps } from '@renderer/api/queries';
import { entryChoice } from '@renderer/parts/setup/entry-choice';
import { gameSelectProps, useGameChoices } from '@renderer/parts/setup/GamePicker';
import { filterByGame, useMatchFilter } from './use-match-filter';

const everyGame = { value: '*', label: 'All games' };
const outcomesOfBot = [
  { value: 'won', label: 'The bot won' },
  { value: 'drawn', label: 'The bot drew' },
  { value: 'lost', label: 'The bot lost' },
];
const outcomesOfMatch = [
  { value: 'won', label: 'Had a winner' },
  { value: 'drawn', label: 'Drawn' },
];

const idFrom = (value: string | null) => (value === null ? undefined : Number(value));

export function MatchFilters() {
  const { game, filter, narrow } = useMatchFilter();
  const { entryId, mapId, outcome, warning } = filter;
  const games = useGames();
  const shown = game ? [game] : games;
  const entries = useEntries().data ?? [];
  const maps = useMaps().data ?? [];
  const byGame = <Item extends { game: string }>(
    items: Item[],
    choice: (item: Item) => { value: string; label: string },
  ) =>
    shown.map(({ id, name }) => ({
      group: name,
      items: items.filter((item) => item.game === id).map(choice),
    }));

  return (
    <SimpleGrid component="search" aria-label="Filters" cols={5} spacing="sm" flex="none">
      <Select
        {...gameSelectProps}
        w="100%"
        data={[everyGame, ...useGameChoices()]}
        value={game?.id ?? everyGame.value}
        onChange={(id) => filterByGame(id === everyGame.value ? null : id)}
      />
      <Filter
        name="Bot"
        searchable
        limit={100}
        data={byGame(entries, entryChoice)}
        value={entryId?.toString()}
        // Only a bot can lose.
        onChange={(id) =>
          narrow({ entryId: idFrom(id), ...(id === null && { outcome: undefined }) })
        }
      />
      <Filter
        name="Map"
        searchable
        data={byGame(maps, ({ id, name }) => ({ value: String(id), label: name }))}
        value={mapId?.toString()}
        onChange={(id) => narrow({ mapId: idFrom(id) })}
      />
      <Filter
        name="Outcome"
        data={entryId === undefined ? outcomesOfMatch : outcomesOfBot}
        value={outcome}
        onChange={(value) => narrow({ outcome: outcomes.find((known) => known === value) })}
      />
      <Filter
        name="Warning"
        placeholder="Warnings or none"
        data={Object.entries({ [anyWarning]: 'Any warning', ...warningNames(...shown) }).map(
          ([value, label]) => ({ value, label }),
        )}
        value={warning}
        onChange={(kind) => narrow({ warning: kind ?? undefined })}
      />
    </SimpleGrid>
  );
}

function Filter({ name, value, ...props }: SelectProps & { readonly name: string }) {
  const noun = name.toLowerCase();
  return (
    <Select
      aria-label={name}
      placeholder={`Any ${noun}`}
      nothingFoundMessage={`No ${noun} to choose`}
      clearable
      allowDeselect
      clearButtonProps={{ 'aria-label': `Clear the ${noun}`, 'aria-hidden': false, tabIndex: 0 }}
      value={value ?? null}
      {...props}
    />
  );
}
