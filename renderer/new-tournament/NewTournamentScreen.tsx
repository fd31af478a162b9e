import { SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { TournamentRequest } from '@shared/ipc/requests';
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
import { formatOf, lineUpObjection, lineUpOf, mapPoolOf, useTournamentDraft } from './draft';
import { FormatPanel } from './FormatPanel';
import { LineUpPanel } from './LineUpPanel';
import { StartButton } from './StartButton';

export function NewTournamentScreen() {
  const { game } = useChosenGame();
  const [draft, change] = useTournamentDraft(game);
  const entriesQuery = useActiveEntries(game);
  const maps = useGameMaps(game).data ?? [];
  const lineUp = lineUpOf(draft, entriesQuery.data ?? []);
  const format = formatOf(game, draft);
  const pool = mapPoolOf(draft, maps);
  const standardName = `${game.name} night`;

  const request: TournamentRequest = {
    ...termsOf(game, draft.terms),
    name: draft.name.trim() || standardName,
    format: format.id,
    bestOf: draft.bestOf,
    entryIds: lineUp.map(({ id }) => id),
    mapVersionIds: pool.map(({ versionId }) => versionId),
  };
  const objection =
    lineUpObjection(game, format.id, lineUp.length) ??
    (game.maps && pool.length === 0 ? 'Choose at least one map.' : null) ??
    termsObjection(game, draft.terms);

  return (
    <Screen
      title="New tournament"
      subtitle={game.summary}
      onBack={goBack}
      actions={
        <>
          <GamePicker />
          <StartButton game={game} request={request} objection={objection} />
        </>
      }
    >
      <Loaded query={entriesQuery}>
        {(entries) =>
          entries.length === 0 ? (
            <NoEntries game={game} />
          ) : (
            <SimpleGrid cols={2}>
              <Stack>
                <Panel title="Name">
                  <TextInput
                    aria-label="Tournament name"
                    size="md"
                    maxLength={200}
                    placeholder={standardName}
                    value={draft.name}
                    onChange={(event) => change({ name: event.currentTarget.value })}
                  />
                </Panel>
                <LineUpPanel
                  isSeeded={game.seats.max > 1}
                  entries={entries}
                  lineUp={lineUp}
                  onChange={(chosen) => change({ entryIds: chosen.map(({ id }) => id) })}
                />
              </Stack>
              <Stack>
                <FormatPanel
                  game={game}
                  entryCount={lineUp.length}
                  draft={draft}
                  onChange={change}
                />
                {game.maps ? (
                  <Panel title="Map pool">
                    <MapChoices
                      maps={maps}
                      chosen={pool}
                      onToggle={(map, isChosen) => {
                        const others = pool.filter((other) => other !== map).map(({ id }) => id);
                        change({ mapIds: isChosen ? [...others, map.id] : others });
                      }}
                    />
                  </Panel>
                ) : (
                  <WorldPanel game={game} terms={draft.terms} />
                )}
                <TermsPanel
                  game={game}
                  terms={draft.terms}
                  onChange={(terms) => change({ terms })}
                />
              </Stack>
            </SimpleGrid>
          )
        }
      </Loaded>
    </Screen>
  );
}
