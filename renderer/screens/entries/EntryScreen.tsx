import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { itemAt } from '@shared/collections';
import type { EntryRecord, VersionReview } from '@shared/records/entries';
import { listed } from '@shared/words';
import { IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { gameOf } from '@renderer/api/games';
import { usePeople } from '@renderer/api/people';
import { useEntries, useLanguageName, useVersions } from '@renderer/api/queries';
import { goBack } from '@renderer/navigation/routes';
import { ApproveButton } from '@renderer/parts/approval/ApproveButton';
import { UnsandboxedNotice } from '@renderer/parts/approval/UnsandboxedNotice';
import { MainFilePanel } from '@renderer/parts/entries/MainFilePanel';
import { VersionBadge } from '@renderer/parts/entries/VersionBadge';
import { FileDrop } from '@renderer/parts/files/FileDrop';
import { SourceBrowser } from '@renderer/parts/source/SourceBrowser';
import { Avatar } from '@renderer/ui/Avatar';
import { formatMoment } from '@renderer/ui/dates';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { AddVersionMenu } from './AddVersionMenu';
import classes from './EntryScreen.module.css';
import { FollowSource } from './FollowSource';
import { NextSteps } from './NextSteps';
import { EntryDialog } from './people/EntryDialog';
import { TrialReport } from './TrialReport';
import { useAddVersion } from './use-add-version';

const shownHashLength = 10;

export function EntryScreen({ id }: { readonly id: number }) {
  const entry = useEntries().data?.find((candidate) => candidate.id === id);
  const query = useVersions(id);
  const people = usePeople().data ?? [];
  const team = people.filter(({ teamEntryIds }) => teamEntryIds.includes(id));
  const [isRenaming, setIsRenaming] = useState(false);
  // Kept by id, so that a followed source's new version never takes the place of one being read.
  const [chosenId, choose] = useState<number>();
  if (chosenId === undefined && query.data) choose(itemAt(query.data, 0).id);
  const { addVersion, isPending } = useAddVersion(id, choose);
  const restore = (versionId: number) => addVersion({ versionId });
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
            <FollowSource entry={entry} onRestore={restore} />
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
        {(versions) => (
          <Review
            entry={entry}
            versions={versions}
            chosenId={chosenId}
            onChoose={choose}
            onRestore={restore}
          />
        )}
      </Loaded>
    </Screen>
  );
}

interface ReviewProps {
  readonly entry: EntryRecord | undefined;
  readonly versions: readonly VersionReview[];
  readonly chosenId: number | undefined;
  readonly onChoose: (versionId: number) => void;
  readonly onRestore: (versionId: number) => void;
}

function Review({ entry, versions, chosenId, onChoose, onRestore }: ReviewProps) {
  const languageName = useLanguageName();
  const [baseId, chooseBase] = useState('');
  const version = versions.find(({ id }) => id === chosenId) ?? itemAt(versions, 0);
  const others = versions.filter((other) => other !== version);
  const base = others.find(({ id }) => String(id) === baseId);
  // Newest first, so the oldest of each hash is the one that stays.
  const firstNumbers = new Map(versions.map(({ hash, number }) => [hash, number]));

  const actions = (
    <>
      {entry && !entry.isHouse && version.hash !== entry.current.hash && (
        <Button variant="default" size="xs" onClick={() => onRestore(version.id)}>
          Make this the newest
        </Button>
      )}
      {others.length > 0 && (
        <NativeSelect
          aria-label="Compare with"
          size="xs"
          data={[
            { value: '', label: 'Whole source' },
            ...others.map(({ id, number }) => ({
              value: String(id),
              label: `Changes from version ${number}`,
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
        <Stack
          component="section"
          aria-label="Versions"
          gap={6}
          mih={0}
          style={{ overflowY: 'auto' }}
        >
          {versions.map(({ id, number, status, createdAt, language, hash }) => (
            <button
              key={id}
              type="button"
              className={`panel ${classes.version}`}
              aria-current={id === version.id}
              onClick={() => onChoose(id)}
            >
              <Group justify="space-between" gap={4}>
                <Text fw={700}>Version {number}</Text>
                <VersionBadge status={status} />
              </Group>
              <Text size="xs" c="dimmed">
                {formatMoment(createdAt)}
                <br />
                {languageName(language)} ·{' '}
                <code title={hash}>{hash.slice(0, shownHashLength)}</code>
                {firstNumbers.get(hash) !== number && (
                  <>
                    <br />
                    Same files as version {firstNumbers.get(hash)}
                  </>
                )}
              </Text>
            </button>
          ))}
        </Stack>
        {entry && !entry.isArchived && <NextSteps entry={entry} />}
      </Stack>
      <Stack gap="xs">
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
