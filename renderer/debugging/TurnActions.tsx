import { Group } from '@mantine/core';
import { replyAt } from '@shared/debugging/exchanges';
import type { Playback } from '@shared/replay/playback';
import { CopyInput } from './CopyInput';

interface TurnActionsProps {
  readonly playback: Playback;
  /** Absent for a replay that is not in the library. */
  readonly matchId?: number | null;
  readonly seat: number;
  /** Indexes `replay.steps`. */
  readonly step: number;
}

/** What an author can do with one of a bot's replies. */
export function TurnActions({ playback, seat, step }: TurnActionsProps) {
  if (!replyAt(playback, seat, step)) return null;
  return (
    <Group gap={6}>
      <CopyInput playback={playback} seat={seat} step={step} />
    </Group>
  );
}
