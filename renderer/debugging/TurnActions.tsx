import { Group } from '@mantine/core';
import { replyAt } from '@shared/debugging/inputs';
import type { Playback } from '@shared/replay/playback';
import { useState } from 'react';
import { GuardedButton } from '../components/GuardedButton';
import { AskDialog, type Question } from './AskDialog';
import { CopyInput } from './CopyInput';
import { notInLibrary } from './objections';
import { Reproduce } from './Reproduce';

interface TurnActionsProps {
  readonly playback: Playback;
  /** Absent for a replay that is not in the library. */
  readonly matchId?: number | null;
  readonly seat: number;
  /** Indexes `replay.steps`. */
  readonly step: number;
}

/** What an author can do with one of a bot's replies. */
export function TurnActions({ playback, matchId, seat, step }: TurnActionsProps) {
  // Held apart from the props, as the replay may play on behind the dialog.
  const [question, setQuestion] = useState<Question | null>(null);
  const recorded = replyAt(playback, seat, step);
  const position = matchId ? { matchId, seat, step } : null;
  return (
    <>
      {recorded && (
        <Group gap={3} mb={4}>
          <CopyInput playback={playback} seat={seat} step={step} />
          <Reproduce position={position} />
          <GuardedButton
            size="compact-xs"
            variant="default"
            px={5}
            objection={position ? null : notInLibrary}
            onClick={() => position && setQuestion({ playback, position, recorded })}
          >
            Ask another version
          </GuardedButton>
        </Group>
      )}
      {question && <AskDialog {...question} onClose={() => setQuestion(null)} />}
    </>
  );
}
