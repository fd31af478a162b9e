import { SimpleGrid, Stack, Text } from '@mantine/core';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { GuardedButton } from '../components/GuardedButton';
import { Loaded } from '../components/Loaded';
import { Panel } from '../components/Panel';
import { Screen } from '../components/Screen';
import { goBack } from '../navigation/routes';
import { useActiveEntries, useChosenGame, useGameMaps } from '../setup/chosen-game';
import { GamePicker } from '../setup/GamePicker';
import { MapChoices } from '../setup/MapChoices';
import { NoEntries } from '../setup/NoEntries';
import { termsObjection, termsOf } from '../setup/terms';
import { TermsPanel } from '../setup/TermsPanel';
import { WorldPanel } from '../setup/WorldPanel';
import { useMatchDraft } from './match-draft';
import { MatchProgress } from './MatchProgress';
import { seatsOf } from './seats-of';
import { SeatsPanel } from './SeatsPanel';
import { useQuickMatch } from './use-quick-match';

export function QuickMatchScreen() {
  const { game } = useChosenGame();
  const [draft, change] = useMatchDraft(game);
  const { jobId, isPending, play, cancel } = useQuickMatch();
  const entriesQuery = useActiveEntries(game);
  const maps = useGameMaps(game).data ?? [];
  const seats = seatsOf(game, draft.entryIds, entriesQuery.data ?? []);
  const map = maps.find(({ id }) => id === draft.mapId);

  const objection =
    (jobId === null ? null : 'A quick match is already being played.') ??
    (seats.length === 0 ? 'Add a bot first.' : null) ??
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
            loading={isPending && jobId === null}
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
              {jobId !== null && (
                <MatchProgress game={game} jobId={jobId} onCancel={() => cancel(jobId)} />
              )}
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
