import { ActionIcon, Button, Group, Menu, Stack, Text } from '@mantine/core';
import { statHeadings } from '@shared/games/stat-headings';
import { valueFor } from '@shared/collections';
import type { MatchPlayed } from '@shared/tournament/log';
import type { MatchState } from '@shared/tournament/tie-state';
import { figureOf, ordinal } from '@shared/words';
import { IconDots, IconGavel, IconPlayerPlayFilled, IconRefresh } from '@tabler/icons-react';
import { useLiveFixtures } from '@renderer/api/jobs';
import { useVersion } from '@renderer/api/queries';
import { openRoute } from '@renderer/navigation/routes';
import { VersionTag } from '@renderer/parts/entries/VersionTag';
import { describeTurn } from '@renderer/parts/playing/describe-turn';
import { LiveMark } from '@renderer/ui/LiveMark';
import { StatusBadge } from '@renderer/ui/StatusBadge';
import { SeatBadge } from '@renderer/viewer/boards/SeatBadge';
import { Seating } from '@renderer/viewer/boards/seating';
import { seatStylesOf } from '@renderer/viewer/boards/seats';
import { EntrantButton } from './EntrantButton';
import { useCurrentTournament } from './current-tournament';
import { PlayButton } from './PlayButton';
import classes from './Tournament.module.css';

interface FixtureCardProps {
  readonly tie: string;
  readonly match: MatchState;
}

export function FixtureCard({ tie, match: { fixture, played, overruledBy } }: FixtureCardProps) {
  const { id, bracket } = useCurrentTournament();
  const live = useLiveFixtures(id, tie).find((match) => match.fixture === fixture.number);
  const { game } = bracket.plan;
  const map = bracket.plan.maps.find(({ versionId }) => versionId === fixture.mapVersionId);
  const isSolo = fixture.seats.length === 1;
  const title = fixture.isSuddenDeath
    ? 'Sudden death'
    : `${isSolo ? 'Run' : 'Match'} ${fixture.number}`;
  const seating = seatStylesOf(fixture.seats.map((seated) => valueFor(bracket.entrants, seated)));
  const lines = fixture.seats
    .map((entrant, seat) => ({ entrant, seat, player: played?.result.players[seat] }))
    .sort((first, second) => (first.player?.rank ?? 0) - (second.player?.rank ?? 0));

  return (
    <Stack className={classes.fixture} gap={6}>
      <Group gap={6} wrap="nowrap">
        <Text size="sm" c="dimmed" flex={1} title={`Seed ${fixture.seed}`} truncate>
          <b>{title}</b>
          {map && ` · ${map.name}`}
        </Text>
        {played && <PlayedActions played={played} />}
        {!played &&
          (live ? (
            <LiveMark />
          ) : (
            <PlayButton scope={{ tie, fixture: fixture.number }}>Play</PlayButton>
          ))}
      </Group>
      {lines.map(({ entrant, seat, player }) => (
        <div key={entrant}>
          <Group gap="xs" wrap="nowrap">
            {!isSolo && (
              <Seating value={seating}>
                <SeatBadge seat={seat} size={18} />
              </Seating>
            )}
            <EntrantButton entrant={entrant} size={22} />
            <PlayedVersion tie={tie} entrant={entrant} />
            {player && (
              <Text size="xs" c="dimmed" flex="none">
                {game.vocabulary.score} {figureOf(player.score)}
              </Text>
            )}
            {player && !isSolo && (
              <Text size="xs" fw={750} w={24} ta="right" flex="none">
                {ordinal(player.rank)}
              </Text>
            )}
          </Group>
          <PlayedLabel tie={tie} entrant={entrant} indent={isSolo ? 0 : 28} />
          {player && (
            <Text component="div" size="xs" c="dimmed" pl={isSolo ? 0 : 28} lineClamp={3}>
              <StatusBadge status={player.status} />{' '}
              {player.problem?.reason ??
                statHeadings(game, [player])
                  .filter(([, label]) => label !== game.vocabulary.score)
                  .map(([key, label]) => `${label} ${figureOf(player.stats[key] ?? 0)}`)
                  .join(' · ')}
            </Text>
          )}
        </div>
      ))}
      {played && overruledBy && (
        <Text size="xs" className={classes.prose}>
          <b>Overruled:</b> “{overruledBy.note}” The replay shows it as it was played.
        </Text>
      )}
      {!played && live && (
        <Text size="xs" c="dimmed" truncate>
          {describeTurn(game, live)}
        </Text>
      )}
    </Stack>
  );
}

interface PlayerKey {
  readonly tie: string;
  readonly entrant: number;
}

/** A swap from now on leaves earlier ties with the version that played them. */
function usePlayedVersion({ tie, entrant }: PlayerKey) {
  const { bracket } = useCurrentTournament();
  const player = bracket.tie(tie).players.find((each) => each.entrant === entrant);
  return useVersion(player?.versionId).data;
}

function PlayedVersion(player: PlayerKey) {
  const version = usePlayedVersion(player);
  return version?.label === '' && <VersionTag version={version} flex="none" />;
}

/** A version with a label takes a line of its own, or it would leave no room for the name. */
function PlayedLabel({ indent, ...player }: PlayerKey & { readonly indent: number }) {
  const version = usePlayedVersion(player);
  return version?.label && <VersionTag version={version} pl={indent} />;
}

function PlayedActions({
  played: { tie, fixture, matchId, result },
}: {
  readonly played: MatchPlayed;
}) {
  const { propose } = useCurrentTournament();
  const verdicts = result.players.map(({ rank, score }) => ({ rank, score }));
  return (
    <>
      <Button
        size="compact-xs"
        flex="none"
        aria-label={`Watch match ${fixture}`}
        leftSection={<IconPlayerPlayFilled size={11} />}
        onClick={() => openRoute({ screen: 'replay', matchId })}
      >
        Watch
      </Button>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon variant="default" size="sm" aria-label={`Correct match ${fixture}`}>
            <IconDots size={14} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item
            leftSection={<IconRefresh size={16} />}
            onClick={() => propose({ kind: 'edit', edit: { kind: 'replay', tie, fixture } })}
          >
            Play again…
          </Menu.Item>
          <Menu.Item
            leftSection={<IconGavel size={16} />}
            onClick={() =>
              propose({ kind: 'edit', edit: { kind: 'overrule', tie, fixture, verdicts } })
            }
          >
            Overrule…
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </>
  );
}
