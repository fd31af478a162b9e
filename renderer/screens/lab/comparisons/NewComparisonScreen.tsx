import { MultiSelect, NativeSelect, NumberInput, SimpleGrid, Stack, Text } from '@mantine/core';
import { itemAt } from '@shared/collections';
import { labLimits } from '@shared/lab/limits';
import { describeSize, plannedMatches } from '@shared/lab/plan';
import type { EntryRecord } from '@shared/records/entries';
import { counted } from '@shared/words';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { goBack, replaceRoute } from '@renderer/navigation/routes';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';
import { useActiveEntries, useChosenGame, useGameMaps } from '@renderer/parts/setup/chosen-game';
import {
  choicesOf,
  chosenNumber,
  useComparisonDraft,
  type VersionChoice,
} from '@renderer/parts/setup/comparison-draft';
import { nameChoices } from '@renderer/parts/setup/entry-choice';
import { GameSelect } from '@renderer/parts/setup/GamePicker';
import { MapChoices } from '@renderer/parts/setup/MapChoices';
import { NoEntries } from '@renderer/parts/setup/NoEntries';
import { termsObjection, termsOf } from '@renderer/parts/setup/terms';
import { TermsPanel } from '@renderer/parts/setup/TermsPanel';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Loaded } from '@renderer/ui/Loaded';
import { Panel } from '@renderer/ui/Panel';
import { Screen } from '@renderer/ui/Screen';
import { useRunComparison } from '../queries';
import { VersionPicker } from './VersionPicker';

const stoppingRules = [
  { value: '', label: 'Never: play every seed' },
  { value: '50', label: 'When sure about a large gap (50 Elo)' },
  { value: '20', label: 'When sure about a medium gap (20 Elo)' },
  { value: '10', label: 'When sure about a small gap (10 Elo)' },
];

export function NewComparisonScreen() {
  const game = useChosenGame();
  const [draft, change] = useComparisonDraft(game);
  const entriesQuery = useActiveEntries(game);
  const entries = entriesQuery.data ?? [];
  const maps = useGameMaps(game).data ?? [];
  const run = useRunComparison();

  const choices = choicesOf(draft, entries);
  const field = entries.filter(({ id }) => draft.fieldIds.includes(id));
  const chosenMaps = maps.filter(({ id }) => draft.mapIds.includes(id));
  const pool = chosenMaps.length > 0 ? chosenMaps : maps.filter(({ isBuiltIn }) => isBuiltIn);
  const blocks = Number(draft.seeds) * Math.max(1, pool.length);
  const shape = { game, field, maps: pool, blocks };

  const start = useMutation({
    meta: { failure: 'Could not start the comparison' },
    async mutationFn(chosen: NonNullable<typeof choices>) {
      const newVersionId = await versionIdOf(chosen.new, entries);
      const oldVersionId = await versionIdOf(chosen.old, entries);
      const fieldVersionIds = field.map(({ current }) => current.id);
      const versionIds = [newVersionId, oldVersionId, ...fieldVersionIds];
      if (!(await seekApproval(versionIds))) return;
      const id = await call('createComparison', {
        ...termsOf(game, draft.terms),
        newVersionId,
        oldVersionId,
        fieldVersionIds,
        mapVersionIds: pool.map(({ versionId }) => versionId),
        blocks,
        marginElo: draft.marginElo,
      });
      run(id);
      replaceRoute({ screen: 'comparison', id });
    },
  });

  function objection(): string | null {
    if (!choices) return 'Add a bot first.';
    const isSameNumber = chosenNumber(choices.new, entries) === chosenNumber(choices.old, entries);
    if (choices.new.entryId === choices.old.entryId && isSameNumber) {
      return 'New and old are the same version. Choose two that differ.';
    }
    if (blocks < 1) return 'Choose at least one seed.';
    if (plannedMatches(shape) > labLimits.matches) {
      return `A comparison can have at most ${counted(labLimits.matches, 'match', 'matches')}.`;
    }
    return termsObjection(game, draft.terms);
  }

  return (
    <Screen
      title="New comparison"
      subtitle={choices && `${draft.marginElo === null ? '' : 'Up to '}${describeSize(shape)}`}
      onBack={goBack}
      actions={
        <>
          <GameSelect />
          <GuardedButton
            objection={objection()}
            loading={start.isPending}
            leftSection={<IconPlayerPlayFilled size={16} />}
            onClick={() => choices && start.mutate(choices)}
          >
            Start
          </GuardedButton>
        </>
      }
    >
      <Loaded query={entriesQuery}>
        {() =>
          choices === null ? (
            <NoEntries game={game} />
          ) : (
            <Stack>
              <SimpleGrid cols={2}>
                <VersionPicker
                  title="New"
                  entries={entries}
                  choice={choices.new}
                  onChange={(choice) => change({ ...choices, new: choice })}
                />
                <VersionPicker
                  title="Old"
                  entries={entries}
                  choice={choices.old}
                  onChange={(choice) => change({ ...choices, old: choice })}
                />
                <Panel title="What to play">
                  {game.seats.max > 1 && (
                    <MultiSelect
                      label="Opponents"
                      description="Each version plays each of these bots, on the same seeds."
                      inputWrapperOrder={['label', 'input', 'description']}
                      placeholder={field.length === 0 ? 'None: new plays old' : undefined}
                      searchable
                      limit={100}
                      maxValues={labLimits.field}
                      data={nameChoices(entries)}
                      value={field.map(({ id }) => String(id))}
                      onChange={(ids) => change({ fieldIds: ids.map(Number) })}
                    />
                  )}
                  <SimpleGrid type="container" cols={{ base: 1, '40rem': 2 }} spacing="sm">
                    <NumberInput
                      label={game.maps ? 'Seeds per map' : 'Seeds'}
                      min={1}
                      allowDecimal={false}
                      allowNegative={false}
                      value={draft.seeds}
                      onChange={(seeds) => change({ seeds })}
                    />
                    <NativeSelect
                      label="Stop early"
                      data={stoppingRules}
                      value={draft.marginElo ?? ''}
                      onChange={(event) =>
                        change({ marginElo: Number(event.currentTarget.value) || null })
                      }
                    />
                  </SimpleGrid>
                </Panel>
                <TermsPanel
                  game={game}
                  terms={draft.terms}
                  onChange={(terms) => change({ terms })}
                />
              </SimpleGrid>
              {game.maps && (
                <Panel title="Maps">
                  <MapChoices
                    maps={maps}
                    chosen={chosenMaps}
                    onToggle={({ id }, isChosen) =>
                      change({
                        mapIds: isChosen
                          ? [...draft.mapIds, id]
                          : draft.mapIds.filter((other) => other !== id),
                      })
                    }
                  />
                  <Text size="xs" c="dimmed">
                    With none chosen, all the built-in maps are played.
                  </Text>
                </Panel>
              )}
            </Stack>
          )
        }
      </Loaded>
    </Screen>
  );
}

async function versionIdOf(
  choice: VersionChoice,
  entries: readonly EntryRecord[],
): Promise<number> {
  const newestFirst = await call('listVersions', { id: choice.entryId });
  return itemAt(newestFirst, newestFirst.length - chosenNumber(choice, entries)).id;
}
