import { useMutation } from '@tanstack/react-query';
import { call } from '../api/bridge';
import { seekApproval } from '../approval/ApprovalDialog';
import { showSection } from '../navigation/routes';

/** Gives a function that opens a tournament and plays whatever is left of it. */
export function useRunTournament(): (id: number) => void {
  const { mutate } = useMutation({
    async mutationFn(id: number) {
      const { plan } = await call('getTournament', { id });
      const mayRun = await seekApproval(plan.entrants.map(({ versionId }) => versionId));
      if (mayRun) await call('runTournament', { id });
    },
  });
  return (id) => {
    mutate(id);
    showSection('tournaments', { screen: 'tournament', id });
  };
}
