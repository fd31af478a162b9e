import { Button, Group, Stack, Text } from '@mantine/core';
import type { CheckReport } from '@shared/ipc/games';
import type { JobKey } from '@shared/records/jobs';
import { IconRefresh } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { call } from '@renderer/api/bridge';
import { useGame } from '@renderer/api/games';
import { useJob } from '@renderer/api/jobs';
import { goBack } from '@renderer/navigation/routes';
import { unsandboxedRisk } from '@renderer/parts/approval/ObstacleList';
import { PackBrowser } from '@renderer/parts/source/SourceBrowser';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Screen } from '@renderer/ui/Screen';
import { useFollowPack } from '../add-packs';
import { usePackListing } from '../packs';
import classes from './Check.module.css';
import { Evidence } from './Evidence';
import { CheckProgress, Verdict } from './Verdict';

/** A pack's last check beside its sample match. It keeps up with the saves of a followed folder. */
export function CheckScreen({ id }: { readonly id: string }) {
  const game = useGame(id);
  const path = usePackListing(game)?.followedPath;
  const follow = useFollowPack();
  const job: JobKey = { kind: 'game-check', id };
  const { isRunning } = useJob(job);
  const { data } = useQuery({
    queryKey: ['checks', id],
    queryFn: () => call('getPackCheck', { game: id }),
    gcTime: 0,
  });
  // Another version may have been added since the library's own was checked.
  const isOutdated =
    path === null && data?.change === null && data.game?.pack?.hash !== game.pack?.hash;
  const report = isOutdated ? null : data;
  const { mutate: check } = useMutation({
    meta: { failure: `Could not check ${game.name}` },
    mutationFn: () => call('checkPack', { game: id }),
  });
  const stop = useMutation({
    meta: { failure: 'Could not stop following the folder' },
    mutationFn: () => call('stopFollowingPack', { game: id }),
  });

  // Once for each visit and folder, so that a check that was cancelled stays so.
  const openedOn = useRef<string | null>(undefined);
  useEffect(() => {
    if (report === undefined || path === undefined || openedOn.current === path) return;
    if (report && openedOn.current !== undefined) return;
    openedOn.current = path;
    if (!report && !isRunning) check();
  }, [report, path, isRunning, check]);

  return (
    <Screen
      title={`Check ${game.name}`}
      subtitle={
        path
          ? `Following ${path}. Each save is checked.`
          : 'Plays the pack with its house bots, and with bots that misbehave.'
      }
      onBack={goBack}
      actions={
        <>
          <Button variant="default" onClick={path ? () => stop.mutate() : follow}>
            {path ? 'Stop following' : 'Follow a folder…'}
          </Button>
          <GuardedButton
            objection={isRunning ? 'A check is under way.' : null}
            leftSection={<IconRefresh size={18} />}
            onClick={() => check()}
          >
            Check again
          </GuardedButton>
        </>
      }
    >
      {report?.needsApproval && !isRunning ? (
        <Approval id={id} report={report} isFollowed={Boolean(path)} onApproved={check} />
      ) : (
        <div className={classes.layout}>
          {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard scrolls it */}
          <section className={`panel ${classes.result}`} aria-label="Result" tabIndex={0}>
            {isRunning && <CheckProgress job={job} />}
            {report && !report.needsApproval && (
              <Verdict report={report} isFollowed={Boolean(path)} />
            )}
            {!report && !isRunning && <Text c="dimmed">Not checked yet.</Text>}
          </section>
          <Evidence report={report ?? null} />
        </div>
      )}
    </Screen>
  );
}

interface ApprovalProps {
  readonly id: string;
  readonly report: CheckReport;
  readonly isFollowed: boolean;
  readonly onApproved: () => void;
}

function Approval({ id, report, isFollowed, onApproved }: ApprovalProps) {
  const packHash = report.game?.pack?.hash;
  const approve = useMutation({
    meta: { failure: 'Could not approve the game' },
    mutationFn: () =>
      isFollowed
        ? call('approveFollowedPack', { game: id })
        : call('approveVersions', { versionIds: [], packHash }),
    onSuccess: () => onApproved(),
  });
  return (
    <Stack h="100%" gap="sm">
      <Group component="section" className="panel" aria-label="Not sandboxed" p="sm" wrap="nowrap">
        <Stack gap={0} flex={1}>
          <Text size="sm" fw={650}>
            {report.faults[0]?.message}
          </Text>
          <Text size="sm" c="dimmed">
            {unsandboxedRisk}
          </Text>
        </Stack>
        <Button flex="none" onClick={() => approve.mutate()}>
          {isFollowed ? 'Approve this and later saves' : 'Approve and check'}
        </Button>
      </Group>
      {packHash && <PackBrowser hash={packHash} />}
    </Stack>
  );
}
