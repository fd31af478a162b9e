import type { RunScope } from '@shared/ipc/tournaments';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { useCurrentTournament } from './current-tournament';

export function PlayButton({
  scope,
  children,
}: {
  readonly scope: RunScope;
  readonly children: string;
}) {
  const { isRunning, isRunElsewhere, isShowUnderWay, play } = useCurrentTournament();
  if (isShowUnderWay) return null;
  return (
    <GuardedButton
      variant="default"
      size="compact-xs"
      flex="none"
      objection={isRunning || isRunElsewhere ? 'The tournament is running. Pause it first.' : null}
      onClick={() => play(scope)}
    >
      {children}
    </GuardedButton>
  );
}
