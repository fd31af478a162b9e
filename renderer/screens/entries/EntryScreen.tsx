import { Button, NativeSelect, Stack } from '@mantine/core';
import { itemAt } from '@shared/collections';
import type { EntryRecord, VersionReview } from '@shared/records/entries';
import { describeVersion } from '@shared/records/version-labels';
import { listed } from '@shared/words';
import { IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { gameOf } from '@renderer/api/games';
import { usePeople } from '@renderer/api/people';
import { useEntries, useVersions } from '@renderer/api/queries';
import { goBack } from '@renderer/navigation/routes';
import { ApproveButton } from '@renderer/parts/approval/ApproveButton';
import { UnsandboxedNotice } from '@renderer/parts/approval/UnsandboxedNotice';
import { MainFilePanel } from '@renderer/parts/entries/MainFilePanel';
import { FileDrop } from '@renderer/parts/files/FileDrop';
import { SourceBrowser } from '@renderer/parts/source/SourceBrowser';
import { Avatar } from '@renderer/ui/Avatar';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { AddVersionMenu } from './AddVersionMenu';
import classes from './EntryScreen.module.css';
import { FollowSource } from './FollowSource';
import { NextSteps } from './NextSteps';
import { EntryDialog } from './people/EntryDialog';
import { TrialReport } from './TrialReport';
import { useAddVersion } from './use-add-version';
import { VersionHeading } from './VersionHeading';
import { VersionList } from './VersionList';

export function EntryScreen({ id }: { readonly id: number }) {
  const entry = useEntries().data?.find((candidate) => candidate.id === id);
  const query = useVersions(id);
  const people = usePeople().data ?? [];
  const team = people.filter(({ teamEntryIds }) => teamEntryIds.includes(id));
  const [isRenaming, setIsRenaming] = useState(false);
  // Kept by id, so that a followed source's new version never takes the place of one being read.
  const [chosenId, choose] = useState<number>();
  if (chosenId === undefined && entry) choose(entry.current.id);
  const { addVersion, isPending } = useAddVersion(id, choose);
  return (
    <Screen
      title={<bdi>{entry?.name}</bdi>}
      subtitle={
        entry &&
        [
          gameOf(entry.game).name,
          entry.isHouse ? entry.description : entry.author,
          listed(team.map(({ name }) => name)),
        ]
          .filter(Boolean)
          .join(' · ')
      }
      emblem={entry && <Avatar name={entry.name} author={entry.author} size={52} />}
      onBack={goBack}
      actions={
        entry &&
        !entry.isHouse && (
          <>
            <Button
              variant="default"
              leftSection={<IconPencil size={18} />}
              onClick={() => setIsRenaming(true)}
            >
              Name and author
            </Button>
            <FollowSource entry={entry} />
            <AddVersionMenu isPending={isPending} onAdd={addVersion} />
          </>
        )
      }
    >
      {entry && !entry.isHouse && (
        <FileDrop label="Drop to add a version" onDrop={(paths) => addVersion({ paths })} />
      )}
      {entry && isRenaming && (
        <EntryDialog entry={entry} people={people} onClose={() => setIsRenaming(false)} />
      )}
      <Loaded query={query}>
        {(versions) =>
          entry && (
            <Review entry={entry} versions={versions} chosenId={chosenId} onChoose={choose} />
          )
        }
      </Loaded>
    </Screen>
  );
}

interface ReviewProps {
  readonly entry: EntryRecord;
  readonly versions: readonly VersionReview[];
  readonly chosenId: number | undefined;
  readonly onChoose: (versionId: number) => void;
}

function Review({ entry, versions, chosenId, onChoose }: ReviewProps) {
  const [baseId, chooseBase] = useState('');
  const version = versions.find(({ id }) => id === chosenId) ?? itemAt(versions, 0);
  const others = versions.filter((other) => other !== version);
  const base = others.find(({ id }) => String(id) === baseId);

  const actions = (
    <>
      {others.length > 0 && (
        <NativeSelect
          aria-label="Compare with"
          maw="16rem"
          size="xs"
          data={[
            { value: '', label: 'Whole source' },
            ...others.map((other) => ({
              value: String(other.id),
              label: `Changes from ${describeVersion(other)}`,
            })),
          ]}
          value={base ? baseId : ''}
          onChange={(event) => chooseBase(event.currentTarget.value)}
        />
      )}
      {version.status === 'unapproved' && (
        <ApproveButton size="xs" versionIds={[version.id]}>
          Approve version {version.number}
        </ApproveButton>
      )}
    </>
  );
  return (
    <div className={classes.review}>
      <Stack gap="xs" mih={0}>
        <VersionList
          versions={versions}
          currentId={entry.current.id}
          chosenId={version.id}
          onChoose={onChoose}
        />
        {!entry.isArchived && <NextSteps entry={entry} />}
      </Stack>
      <Stack gap="xs">
        <VersionHeading key={version.id} entry={entry} version={version} others={others} />
        {version.status === 'unapproved' && <UnsandboxedNotice languages={[version.language]} />}
        <TrialReport version={version} />
        <MainFilePanel
          versionId={version.id}
          choose={(mainFile) =>
            call('chooseMainFile', { versionId: version.id, mainFile }).then(onChoose)
          }
          onTried={onChoose}
        />
        <SourceBrowser version={version} base={base} actions={actions} />
      </Stack>
    </div>
  );
}
