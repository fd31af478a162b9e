import { Accordion, Badge, Button, Group, Stack, Text } from '@mantine/core';
import { winningSeat } from '@shared/records/result';
import type { MatchSummary, Me, OwnVersion, RoomGuide, SourceText } from '@shared/room/api';
import { roomLimits } from '@shared/room/limits';
import { capitalised, ordinal } from '@shared/words';
import { IconHistory } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { formatMoment } from '@renderer/ui/dates';
import { EmptyState } from '@renderer/ui/EmptyState';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { InBatches } from '@renderer/ui/InBatches';
import { statusBadges } from '@renderer/ui/StatusBadge';
import { showBench, useGoBack, usePractice } from '../api/actions';
import { draftOf, keepDraft, useDrafts } from '../api/drafts';
import { useFreeze, useLanguageName } from '../api/queries';
import { get } from '../api/request';
import { addressOf } from '../api/route';
import classes from './Matches.module.css';
import { MatchLink, Names } from './MatchLink';
import { Problem, StatusIcon, statusOf } from './VersionStatus';

interface VersionsProps {
  readonly me: Me;
  readonly guide: RoomGuide;
}

export function Versions({ me, guide }: VersionsProps) {
  const languageName = useLanguageName();
  const [newest] = me.versions;
  if (!newest) {
    const text = 'Each hand-in is kept here, with its error or its matches.';
    return (
      <EmptyState icon={IconHistory} title="No versions yet" text={text}>
        <Button onClick={() => showBench('code')}>Open the editor</Button>
      </EmptyState>
    );
  }
  return (
    <Accordion
      className={classes.column}
      classNames={{ item: `panel ${classes.version}` }}
      variant="separated"
      order={2}
      keepMounted={false}
      transitionDuration={0}
      defaultValue={`${newest.version}`}
    >
      <InBatches items={me.versions} size={30}>
        {(versions) =>
          versions.map((version) => (
            <Accordion.Item key={version.version} value={`${version.version}`}>
              <Accordion.Control icon={<StatusIcon version={version} />}>
                <Group component="span" gap="0 0.6rem" fw={750}>
                  Version {version.version} {statusOf(version).words}
                  {version.version === me.currentVersion && (
                    <Badge tt="none" c="black">
                      On the ladder
                    </Badge>
                  )}
                </Group>
                <Text span display="block" size="xs" c="dimmed" truncate>
                  {languageName(version.language)} · {version.mainFile} ·{' '}
                  {formatMoment(version.handedInAt)}
                </Text>
              </Accordion.Control>
              <Accordion.Panel>
                <Details me={me} guide={guide} own={version} />
              </Accordion.Panel>
            </Accordion.Item>
          ))
        }
      </InBatches>
    </Accordion>
  );
}

function Details({ me, guide, own }: VersionsProps & { readonly own: OwnVersion }) {
  const { version, status } = own;
  const [freeze, goBack, practise] = [useFreeze(), useGoBack(), usePractice()];
  const { all } = useDrafts(guide);
  const edit = useMutation({
    meta: { failure: `Could not open version ${version}` },
    async mutationFn() {
      // What was typed into this version since it was last opened is kept.
      const key = `version ${own.handedInAt}`;
      const draft =
        all.find((each) => each.key === key) ??
        draftOf(key, `From version ${version}`, await get<SourceText>(`versions/${version}`));
      keepDraft(guide.game.id, draft);
      showBench('code');
    },
  });
  const matches = me.matches.filter((match) => match.version === version);
  const isListFull = me.matches.length >= roomLimits.listedMatches;

  return (
    <Stack gap="sm">
      <Group gap="xs">
        {status === 'ready' && version !== me.currentVersion && (
          <GuardedButton size="xs" objection={freeze} onClick={() => goBack(version)}>
            Put on the ladder
          </GuardedButton>
        )}
        {status === 'ready' && (
          <Button size="xs" variant="default" onClick={() => practise({ version })}>
            Practise
          </Button>
        )}
        <Button size="xs" variant="default" loading={edit.isPending} onClick={() => edit.mutate()}>
          Open in the editor
        </Button>
      </Group>
      {own.problem && <Problem version={own} />}
      {status === 'ready' && (
        <div className={classes.list}>
          <InBatches items={matches} size={20}>
            {(shown) =>
              shown.map((match) => (
                <OwnMatch key={match.id} match={match} scoreWord={guide.game.vocabulary.score} />
              ))
            }
          </InBatches>
          {matches.length === 0 && (
            <Text size="sm" c="dimmed">
              {isListFull
                ? `Only your newest ${roomLimits.listedMatches} matches are listed.`
                : 'This version has not played yet.'}
            </Text>
          )}
        </div>
      )}
    </Stack>
  );
}

function OwnMatch({
  match,
  scoreWord,
}: {
  readonly match: MatchSummary;
  readonly scoreWord: string;
}) {
  const { id, kind, seats } = match;
  const seat = seats.findIndex(({ isOwn }) => isOwn);
  const own = seats[seat];
  if (!own) return null;
  const others = seats.toSpliced(seat, 1).map(({ name }) => name);
  const isWon = others.length > 0 && winningSeat(seats) === seat;
  const place = own.rank === 1 ? 'Draw' : others.length === 1 ? 'Lost' : ordinal(own.rank);
  const trouble = own.status === 'ok' ? [] : [statusBadges[own.status].label];
  return (
    <MatchLink
      href={addressOf('versions', id)}
      lead={others.length === 0 ? 'Run' : isWon ? 'Won' : place}
      isWon={isWon}
      detail={[capitalised(kind), ...trouble, formatMoment(match.playedAt)].join(' · ')}
    >
      {others.length > 0 && (
        <>
          vs <Names names={others} /> ·{' '}
        </>
      )}
      {scoreWord} {own.score}
    </MatchLink>
  );
}
