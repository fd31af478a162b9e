import { Text } from '@mantine/core';
import { describeRunningTime, type RunningTime } from '@shared/show/running-time';
import { useTooltip } from '@renderer/ui/use-tooltip';

interface RunningTimeNoteProps {
  readonly label: string;
  readonly time: RunningTime;
  readonly replaySeconds: number;
}

export function RunningTimeNote({ label, time, replaySeconds }: RunningTimeNoteProps) {
  const basis =
    `With autoplay, if replays take ${replaySeconds} seconds, or half of that in short matches. ` +
    'Sudden death adds to the time.';
  const { triggers, tooltip } = useTooltip(basis);
  return (
    <>
      <Text
        {...triggers}
        role="note"
        aria-label={label}
        tabIndex={0}
        size="sm"
        lh={1.2}
        flex="none"
      >
        <Text span display="block" size="xs" lh={1.2} c="dimmed">
          {label}
        </Text>
        <b>{describeRunningTime(time)}</b>
      </Text>
      {tooltip}
    </>
  );
}
