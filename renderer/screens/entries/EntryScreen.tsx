import { Group, NativeSelect, Stack, Text } from '@mantine/core';
import { itemAt } from '@shared/collections';
import type { EntryRecord, VersionReview } from '@shared/records/entries';
import { useState } from 'react';
import { gameOf } from '@renderer/api/games';
import { useEntries, useLanguageName, useVersions } from '@renderer/api/queries';
import { goBack } from '@renderer/navigation/routes';
import { ApproveButton } from '@renderer/parts/approval/ApproveButton';
import { UnsandboxedNotice } from '@renderer/parts/approval/UnsandboxedNotice';
import { VersionBadge } from '@renderer/parts/entries/VersionBadge';
import { SourceBrowser } from '@renderer/parts/source/SourceBrowser';
import { Avatar } from '@renderer/ui/Avatar';
import { formatMoment } from '@renderer/ui/dates';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import classes from './EntryScreen.module.css';
import { FollowSource } from './FollowSource';
import { NextSteps } from './NextSteps';
import { TrialReport } from './TrialReport';

const shownHashLength = 10;

export function EntryScreen({ id }: { readonly id: number }) {
  const entry = useEntries().data?.find((candidate) => candidate.id === id);
  const query = useVersions(id);
  return (
    <Screen
      title={<bdi>{entry?.name}</bdi>}
      subtitle={
        entry &&
        [gameOf(entry.game).name, entry.isHouse ? entry.description : entry.author]
          .filter(Boolean)
          .join(' · ')
      }
      emblem={entry && <Avatar name={entry.name} author={entry.author} size={52} />}
      onBack={goBack}
      actions={entry && !entry.isHouse && <FollowSource entry={entry} />}
    >
      <Loaded query={query}>{(versions) => <Review entry={entry} versions={versions} />}</Loaded>
    </Screen>
  );
}

interface ReviewProps {
  readonly entry: EntryRecord | undefined;
  readonly versions: readonly VersionReview[];
}

function Review({ entry, versions }: ReviewProps) {
  const languageName = useLanguageName();
  // Kept by id, so that a new version never takes the place of one that is being read.
  const [chosenId, choose] = useState(itemAt(versions, 0).id);
  const [baseId, chooseBase] = useState('');
  const version = versions.find(({ id }) => id === chosenId) ?? itemAt(versions, 0);
  const others = versions.filter((other) => other !== version);
  const base = others.find(({ id }) => String(id) === baseId);

  const actions = (
    <>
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
              onClick={() => choose(id)}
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
              </Text>
            </button>
          ))}
        </Stack>
        {entry && !entry.isArchived && <NextSteps entry={entry} />}
      </Stack>
      <Stack gap="xs">
        {version.status === 'unapproved' && <UnsandboxedNotice languages={[version.language]} />}
        <TrialReport version={version} />
        <SourceBrowser version={version} base={base} actions={actions} />
      </Stack>
    </div>
  );
}
