import { Alert, NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { ClassListChoice } from '@shared/grading/class-list';
import { contestsOf } from '@shared/grading/grading';
import { standardScheme } from '@shared/grading/scheme';
import { formatsFor } from '@shared/tournament/formats/registry';
import { counted } from '@shared/words';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { useHouseBots } from '@renderer/api/queries';
import { goBack, replaceRoute } from '@renderer/navigation/routes';
import { notableVersion } from '@renderer/parts/entries/VersionTag';
import { FileDrop, refuseDrop } from '@renderer/parts/files/FileDrop';
import { hasPreview, useImport } from '@renderer/parts/import/import-store';
import { ImportDialogs } from '@renderer/parts/import/ImportDialogs';
import type { Row } from '@renderer/parts/import/rows';
import { useAddBots } from '@renderer/parts/import/use-add-bots';
import { useActiveEntries, useChosenGame, useGameMaps } from '@renderer/parts/setup/chosen-game';
import { MapChoices } from '@renderer/parts/setup/MapChoices';
import { blankTerms, termsObjection, termsOf } from '@renderer/parts/setup/terms';
import { TermsPanel } from '@renderer/parts/setup/TermsPanel';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Panel } from '@renderer/ui/Panel';
import { Screen } from '@renderer/ui/Screen';
import { ClassListField } from './ClassListField';
import { previewClass } from './hand-ins';
import { PathField } from './PathField';
import { objectionToFields, SchemeFields } from './SchemeFields';

const onDisk = 'disk';
const botPickers = [
  ['Folder…', 'folder'],
  ['File…', 'file'],
] as const;
const blankDraft = {
  name: '',
  entries: '',
  classList: null as ClassListChoice | null,
  /** A version's id, `onDisk`, or empty for the game's own choice. */
  reference: '',
  referencePath: '',
  format: '',
  mapIds: null as readonly number[] | null,
  terms: blankTerms,
  scheme: standardScheme,
};

const isClassList = (path: string) => /\.(csv|tsv|txt|xlsx?|ods)$/i.test(path);

export function NewGradingScreen() {
  const game = useChosenGame();
  const addBots = useAddBots();
  const [draft, setDraft] = useState(blankDraft);
  const set = (change: Partial<typeof draft>) => setDraft((old) => ({ ...old, ...change }));
  const entries = useActiveEntries(game).data ?? [];
  const hasNoHouseBots = useHouseBots(game.id).data?.length === 0;
  const reference = draft.reference || (hasNoHouseBots ? onDisk : '');
  const maps = useGameMaps(game).data ?? [];
  const chosen = maps.filter(({ id, isBuiltIn }) => draft.mapIds?.includes(id) ?? isBuiltIn);
  const contests = contestsOf({ game, seed: '0', maps: chosen }).length;

  const create = useMutation({
    meta: { showsOwnError: true },
    mutationFn: (submissions: readonly Row[]) =>
      call('createGrading', {
        ...termsOf(game, draft.terms),
        name: draft.name,
        entries: draft.entries,
        submissions,
        classList: draft.classList,
        reference: reference === onDisk ? draft.referencePath : Number(reference) || null,
        format: draft.format || null,
        mapVersionIds: chosen.map(({ versionId }) => versionId),
        scheme: draft.scheme,
      }),
    onSuccess: (id) => id !== null && replaceRoute({ screen: 'grading', id }),
    // What is wrong is on the form, and the corrections must outlast putting it right.
    onError: () => useImport.setState({ isSetAside: true }),
  });
  const read = useMutation({
    meta: { showsOwnError: true },
    onMutate: () => create.reset(),
    mutationFn: () =>
      previewClass(draft.entries, async (rows) => {
        await create.mutateAsync(rows).catch(() => {});
      }),
  });
  const error = read.error ?? create.error;

  const objection =
    (!draft.entries && 'Choose the folder or zip of submissions.') ||
    (reference === onDisk && !draft.referencePath && 'Choose the reference bot’s files.') ||
    (game.maps && chosen.length === 0 && 'Choose at least one map.') ||
    (objectionToFields(draft.scheme, contests) ?? termsObjection(game, draft.terms));
  const drop = (paths: string[]) => {
    if (hasPreview(useImport.getState())) return addBots({ paths });
    const lists = paths.filter(isClassList).length;
    if (lists > 1 || paths.length - lists > 1)
      return refuseDrop(
        'Drop one folder or zip that holds all the submissions, and one class list at most.',
      );
    for (const path of paths) set(isClassList(path) ? { classList: { path } } : { entries: path });
  };

  return (
    <Screen
      title="Grade a class"
      subtitle={`${game.name} · each submission plays ${counted(contests, 'match', 'matches')} against the reference bot, and then a tournament`}
      onBack={goBack}
      actions={
        <GuardedButton objection={objection} onClick={() => read.mutate()}>
          Read the submissions
        </GuardedButton>
      }
    >
      <FileDrop label="Drop the submissions, or the class list" onDrop={drop} />
      <ImportDialogs game={game} />
      {error && (
        <Alert color="red" mb="md" title="Nothing was saved" style={{ whiteSpace: 'pre-wrap' }}>
          {error.message}
        </Alert>
      )}
      <SimpleGrid cols={2} spacing="md">
        <Stack>
          <Panel title="The class">
            <PathField
              label="Submissions"
              placeholder="A folder or zip with all of them"
              pickers={botPickers}
              path={draft.entries}
              onChange={(path) => set({ entries: path })}
            />
            <ClassListField
              choice={draft.classList}
              handIns={draft.entries}
              onChange={(classList) => set({ classList })}
            />
            <TextInput
              label="Name"
              placeholder="Named after the folder or zip"
              maxLength={200}
              value={draft.name}
              onChange={(event) => set({ name: event.currentTarget.value })}
            />
          </Panel>
          <Panel title="Pass rule and bands">
            <SchemeFields scheme={draft.scheme} onChange={(scheme) => set({ scheme })} />
          </Panel>
        </Stack>
        <Stack>
          <Panel title="Play">
            <SimpleGrid cols={2} spacing="sm">
              <NativeSelect
                label="Reference bot"
                data={[
                  ...(hasNoHouseBots ? [] : [{ value: '', label: 'The standard house bot' }]),
                  { value: onDisk, label: 'A bot on this computer' },
                  ...entries.map((entry) => ({
                    value: `${entry.current.id}`,
                    label: `${entry.name} ${notableVersion(entry)}`.trim(),
                  })),
                ]}
                value={reference}
                onChange={(event) => set({ reference: event.currentTarget.value })}
              />
              <NativeSelect
                label="Tournament"
                data={[
                  { value: '', label: 'Choose by class size' },
                  ...formatsFor(game).map(({ id, name }) => ({ value: id, label: name })),
                ]}
                value={draft.format}
                onChange={(event) => set({ format: event.currentTarget.value })}
              />
            </SimpleGrid>
            {reference === onDisk && (
              <PathField
                label="The reference bot’s files"
                placeholder="A source file, folder or zip"
                pickers={botPickers}
                path={draft.referencePath}
                onChange={(referencePath) => set({ referencePath })}
              />
            )}
            {game.maps && (
              <MapChoices
                maps={maps}
                chosen={chosen}
                onToggle={(map, isChosen) => {
                  const others = chosen.filter((other) => other !== map).map(({ id }) => id);
                  set({ mapIds: isChosen ? [...others, map.id] : others });
                }}
              />
            )}
          </Panel>
          <TermsPanel game={game} terms={draft.terms} onChange={(terms) => set({ terms })} />
        </Stack>
      </SimpleGrid>
    </Screen>
  );
}
