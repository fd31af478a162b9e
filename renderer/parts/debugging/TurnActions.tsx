import { Group } from '@mantine/core';
import { replyAt } from '@shared/debugging/inputs';
import { useState } from 'react';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import type { InspectedTurn, TurnActions } from '@renderer/viewer/player/replay-view';
import { AskDialog, type Question } from './AskDialog';
import { CopyInput } from './CopyInput';
import { notInLibrary } from './objections';
import { Reproduce } from './Reproduce';

/** What an author can do with a bot's replies. A replay that is not in the library has no id. */
export function turnActionsFor(matchId: number | null): TurnActions {
  return (turn) => <TurnButtons {...turn} matchId={matchId} />;
}

function TurnButtons({
  playback,
  matchId,
  seat,
  step,
}: InspectedTurn & { matchId: number | null }) {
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
