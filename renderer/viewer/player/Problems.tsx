import { Anchor, Code, Group, Stack, Text } from '@mantine/core';
import { StatusBadge } from '@renderer/ui/StatusBadge';
import { SeatBadge } from '../boards/SeatBadge';
import type { Contender } from './contenders';
import type { PlaybackClock } from './playback-clock';
import type { ReplayView } from './replay-view';

export function Problems({ clock, contenders }: Pick<ReplayView, 'clock' | 'contenders'>) {
  return (
    <Stack gap="lg" p="sm">
      {contenders.map((contender) => (
        <Problem key={contender.seat} clock={clock} contender={contender} />
      ))}
    </Stack>
  );
}

function Problem({ clock, contender }: { clock: PlaybackClock; contender: Contender }) {
  const { seat, name, status, problem, isPrivate } = contender;
  const { events, game } = clock.playback;
  const first = events.find((event) => event.seat === seat && event.kind === status);
  return (
    <Stack component="article" gap={6} aria-label={name}>
      <Group gap={6} wrap="nowrap">
        <SeatBadge seat={seat} size={18} />
        <Text component="bdi" size="sm" fw={700} truncate title={name}>
          {name}
        </Text>
        <StatusBadge status={status} />
      </Group>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {problem?.reason}
      </Text>
      {first && (
        <Anchor component="button" size="sm" ta="start" onClick={() => clock.actOut(first.frame)}>
          Go to the first time, in {game.vocabulary.turn} {clock.playback.turnAt(first.frame)}
        </Anchor>
      )}
      {problem?.stderr ? (
        <Code block fz="0.72rem" tabIndex={0}>
          {problem.stderr}
        </Code>
      ) : (
        <Text size="xs" c="dimmed">
          {isPrivate
            ? 'Only this bot’s author can see what went wrong.'
            : 'The bot wrote nothing to stderr.'}
        </Text>
      )}
    </Stack>
  );
}
