import { SimpleGrid, Stack, Text } from '@mantine/core';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { goBack } from '@renderer/navigation/routes';
import { MatchProgress } from '@renderer/parts/playing/MatchProgress';
import { useActiveEntries, useChosenGame, useGameMaps } from '@renderer/parts/setup/chosen-game';
import { GamePicker } from '@renderer/parts/setup/GamePicker';
import { MapChoices, startsOn } from '@renderer/parts/setup/MapChoices';
import { useMatchDraft } from '@renderer/parts/setup/match-draft';
import { NoEntries } from '@renderer/parts/setup/NoEntries';
import { seatsOf } from '@renderer/parts/setup/seats-of';
import { termsObjection, termsOf } from '@renderer/parts/setup/terms';
import { TermsPanel } from '@renderer/parts/setup/TermsPanel';
import { WorldPanel } from '@renderer/parts/setup/WorldPanel';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Loaded } from '@renderer/ui/Loaded';
import { Panel } from '@renderer/ui/Panel';
import { Screen } from '@renderer/ui/Screen';
import { SeatsPanel } from './SeatsPanel';
import { quickMatchJob, useQuickMatch } from './use-quick-match';

export function QuickMatchScreen() {
  const game = useChosenGame();
  const [draft, change] = useMatchDraft(game);
  const { isRunning, isPending, play } = useQuickMatch();
  const entriesQuery = useActiveEntries(game);
  const maps = useGameMaps(game).data ?? [];
  const seats = seatsOf(game, draft.entryIds, entriesQuery.data ?? []);
  const map = maps.find(({ id }) => id === draft.mapId);

  const objection =
    (isRunning ? 'A quick match is already being played.' : null) ??
    (seats.length === 0 ? 'Add a bot first.' : null) ??
    (map && startsOn(map) < seats.length
      ? `${map.name} has starts for ${startsOn(map)} bots, not ${seats.length}. Choose another map, or remove a bot.`
      : null) ??
    termsObjection(game, draft.terms);
  const start = () =>
    play({
      ...termsOf(game, draft.terms),
      versionIds: seats.map(({ current }) => current.id),
      mapVersionId: map?.versionId ?? null,
    });

  return (
    <Screen
      title="Quick match"
      subtitle="One match, outside any tournament. Its replay opens when it ends."
      onBack={goBack}
      actions={
        <>
          <GamePicker />
          <GuardedButton
            objection={objection}
            loading={isPending && !isRunning}
            leftSection={<IconPlayerPlayFilled size={16} />}
            onClick={start}
          >
            Play match
          </GuardedButton>
        </>
      }
    >
      <Loaded query={entriesQuery}>
        {(entries) =>
          entries.length === 0 ? (
            <NoEntries game={game} />
          ) : (
            <Stack>
              {isRunning && <MatchProgress game={game} job={quickMatchJob} />}
              <SeatsPanel
                game={game}
                entries={entries}
                seats={seats}
                onChange={(entryIds) => change({ entryIds })}
              />
              <SimpleGrid style={{ gridTemplateColumns: '5fr 3fr' }}>
                {game.maps ? (
                  <Panel title="Map">
                    <MapChoices
                      maps={maps}
                      chosen={map ? [map] : []}
                      seats={seats.length}
                      onToggle={({ id }, isChosen) => change({ mapId: isChosen ? id : null })}
                    />
                    <Text size="xs" c="dimmed">
                      With none chosen, the seed picks a built-in map.
                    </Text>
                  </Panel>
                ) : (
                  <WorldPanel game={game} terms={draft.terms} />
                )}
                <TermsPanel
                  game={game}
                  terms={draft.terms}
                  onChange={(terms) => change({ terms })}
                />
              </SimpleGrid>
            </Stack>
          )
        }
      </Loaded>
    </Screen>
  );
}
