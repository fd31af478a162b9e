import type { RunScope } from '@shared/ipc/tournaments';
import type { TournamentRecord } from '@shared/records/tournaments';
import type { EditRequest } from '@shared/tournament/edits/edit';
import { useState } from 'react';
import { useImport } from '@renderer/parts/import/import-store';
import {
  lastScopes,
  useRunTournament,
  useStopTournament,
} from '@renderer/parts/playing/use-run-tournament';
import type { Intent } from './intent';

export interface Proposal {
  readonly intent: Intent;
  /** The run that was paused for it. */
  readonly interrupted: {
    readonly scope: RunScope | undefined;
    readonly paused: Promise<void>;
  } | null;
}

/**
 * Holds a running tournament still while an edit is weighed, so that its preview stays true. A show
 * needs no holding, as the matches that it plays ahead are in no preview.
 */
export function useProposal({ id, isShowUnderWay }: TournamentRecord) {
  const [proposal, setProposal] = useState<Proposal | null>(null);
  const run = useRunTournament();
  const { pause, resumeAfter, isRunning, isPausing } = useStopTournament(id);
  return {
    proposal,
    propose: (intent: Intent): void => {
      // The dialog reports its own imports, not an earlier one.
      useImport.setState({ report: null });
      // Word of a run that has only just begun may still be on its way.
      const goesOn = (isRunning || lastScopes.has(id)) && !isPausing && !isShowUnderWay;
      const interrupted = goesOn ? { scope: lastScopes.get(id), paused: pause() } : null;
      setProposal({ intent, interrupted });
    },
    close: (made: EditRequest | null): void => {
      setProposal(null);
      const interrupted = proposal?.interrupted;
      if (interrupted) void resumeAfter(interrupted.paused, interrupted.scope);
      else if (made?.kind === 'replay' && !isShowUnderWay)
        run(id, { tie: made.tie, fixture: made.fixture });
    },
  };
}
