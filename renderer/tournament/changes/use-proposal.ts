import type { RunScope } from '@shared/ipc/tournament-edits';
import type { EditRequest } from '@shared/tournament/edits/edit';
import { useState } from 'react';
import {
  lastScopes,
  useRunTournament,
  useStopTournament,
} from '../../tournaments/use-run-tournament';
import type { Intent } from './intent';

interface Proposal {
  readonly intent: Intent;
  /** The run that was paused for it. */
  readonly interrupted: { readonly scope: RunScope | undefined } | null;
}

/** Holds a running night still while a change is weighed, so that its preview stays true. */
export function useProposal(id: number, isRunning: boolean) {
  const [proposal, setProposal] = useState<Proposal | null>(null);
  const run = useRunTournament();
  const { pause, isPausing } = useStopTournament(id);
  return {
    proposal,
    propose: (intent: Intent): void => {
      const goesOn = isRunning && !isPausing;
      setProposal({ intent, interrupted: goesOn ? { scope: lastScopes.get(id) } : null });
      if (goesOn) pause();
    },
    close: (made: EditRequest | null): void => {
      setProposal(null);
      if (proposal?.interrupted) run(id, proposal.interrupted.scope);
      else if (made?.kind === 'replay') run(id, { tie: made.tie, fixture: made.fixture });
    },
  };
}
