import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { fetchTournament } from '@renderer/api/queries';
import { showSection } from '@renderer/navigation/routes';
import { seekTournamentApproval } from '@renderer/parts/approval/ApprovalDialog';
import { takeMendedPack } from './mended-pack';

/** Gives a function that goes to a tournament's desk and puts its show on the projector. */
export function useOpenShow(): (id: number) => void {
  const { mutate } = useMutation({
    meta: { failure: 'Could not open the show' },
    async mutationFn(id: number) {
      await takeMendedPack({ kind: 'tournament', id });
      const { bracket } = await fetchTournament(id);
      if (bracket.isFinished || (await seekTournamentApproval(bracket)))
        await call('openShow', { id });
    },
  });
  return (id) => {
    mutate(id);
    showDesk(id);
  };
}

/** Goes back to the show that was on the projector when Ringside was last closed. */
export async function followShow(): Promise<void> {
  // The failure is in the log, and must not keep the window from opening.
  const id = await call('recoverShow').catch(() => null);
  if (id !== null) showDesk(id);
}

function showDesk(id: number): void {
  showSection('tournaments', { screen: 'show', id });
}
