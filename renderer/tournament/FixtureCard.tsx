import { Button, Group, Stack, Text } from '@mantine/core';
import { valueFor } from '@shared/collections';
import { findGame } from '@shared/games/registry';
import type { Bracket } from '@shared/tournament/bracket';
import type { MatchState } from '@shared/tournament/tie-state';
import { ordinal } from '@shared/words';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { Competitor } from '../components/Competitor';
import { LiveMark } from '../components/LiveMark';
import { StatusBadge } from '../components/StatusBadge';
import { describeProgress, type Progress } from '../matches/describe-progress';
import { openRoute } from '../navigation/routes';
import classes from './Tournament.module.css';

interface FixtureCardProps {
  readonly bracket: Bracket;
  readonly match: MatchState;
  readonly live: Progress | undefined;
}

export function FixtureCard({ bracket, match: { fixture, played }, live }: FixtureCardProps) {
  const game = findGame(bracket.plan.game);
  const map = bracket.plan.maps.find(({ versionId }) => versionId === fixture.mapVersionId);
  const title = fixture.isSuddenDeath ? 'Sudden death' : `Match ${fixture.number}`;
  const lines = fixture.seats
    .map((id, seat) => ({
      entrant: valueFor(bracket.entrants, id),
      player: played?.result.players[seat],
    }))
    .sort((first, second) => (first.player?.rank ?? 0) - (second.player?.rank ?? 0));

  return (
    <Stack className={classes.fixture} gap={6}>
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm" c="dimmed" truncate>
          <b>{title}</b>
          {map && ` · ${map.name}`}
        </Text>
        {played && (
          <Button
            size="compact-xs"
            flex="none"
            aria-label={`Watch match ${fixture.number}`}
            leftSection={<IconPlayerPlayFilled size={11} />}
            onClick={() => openRoute({ screen: 'replay', matchId: played.matchId })}
          >
            Watch
          </Button>
        )}
        {!played && (live ? <LiveMark /> : <span className="eyebrow">Waiting</span>)}
      </Group>
      {lines.map(({ entrant, player }) => (
        <div key={entrant.id}>
          <Group gap="xs" wrap="nowrap">
            <Competitor entry={entrant} size={22} />
            {player && (
              <>
                <Text size="xs" c="dimmed">
                  {game.vocabulary.score} {player.score}
                </Text>
                <Text size="xs" fw={750} w={24} ta="right">
                  {ordinal(player.rank)}
                </Text>
              </>
            )}
          </Group>
          {player?.problem && (
            <Text component="div" size="xs" c="dimmed" pl={29} lineClamp={3}>
              <StatusBadge status={player.status} /> {player.problem.reason}
            </Text>
          )}
        </div>
      ))}
      {!played && live && (
        <Text size="xs" c="dimmed" truncate>
          {describeProgress(game, live)}
        </Text>
      )}
    </Stack>
  );
}
