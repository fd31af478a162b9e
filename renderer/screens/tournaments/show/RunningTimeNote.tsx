import { Text, Tooltip } from '@mantine/core';
import { describeRunningTime, type RunningTime } from '@shared/show/running-time';

interface RunningTimeNoteProps {
  readonly label: string;
  readonly time: RunningTime;
  readonly replaySeconds: number;
}

export function RunningTimeNote({ label, time, replaySeconds }: RunningTimeNoteProps) {
  const basis =
    `With autoplay, if replays take ${replaySeconds} seconds, or half of that in short matches. ` +
    'Sudden death adds to the time.';
  return (
    <Tooltip label={basis} multiline w={260} events={{ hover: true, focus: true, touch: false }}>
      <Text role="note" aria-label={label} tabIndex={0} size="sm" lh={1.2} flex="none">
        <Text span display="block" size="xs" lh={1.2} c="dimmed">
          {label}
        </Text>
        <b>{describeRunningTime(time)}</b>
      </Text>
    </Tooltip>
  );
}
