import type { RunScope } from '@shared/ipc/tournaments';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useJob } from '@renderer/api/jobs';
import { fetchTournament } from '@renderer/api/queries';
import { currentRoute, showSection } from '@renderer/navigation/routes';
import { seekTournamentApproval } from '../approval/ApprovalDialog';
import { takeMendedPack } from './mended-pack';

/** By tournament: how much was last asked for, so that an interrupted run goes no further. */
export const lastScopes = new Map<number, RunScope | undefined>();

/** Gives a function that opens a tournament and plays what is left of it, or of a part of it. */
export function useRunTournament(): (id: number, scope?: RunScope) => void {
  const { mutate } = useMutation({
    meta: { failure: 'Could not play the tournament' },
    async mutationFn({ id, scope }: { id: number; scope: RunScope | undefined }) {
      await takeMendedPack({ kind: 'tournament', id });
      const { bracket } = await fetchTournament(id);
      if (!(await seekTournamentApproval(bracket))) return;
      lastScopes.set(id, scope);
      await call('runTournament', { id, scope }).finally(() => lastScopes.delete(id));
    },
  });
  return (id, scope) => {
    mutate({ id, scope });
    const route = currentRoute();
    if (route.screen !== 'tournament' || route.id !== id)
      showSection('tournaments', { screen: 'tournament', id, view: 'main' });
  };
}

/** The tournaments that will go on as soon as their pause has ended. */
const aboutToResume = new Set<number>();

/** A tournament's job, which can also be paused for just a while. */
export function useStopTournament(id: number) {
  const run = useRunTournament();
  const job = useJob({ kind: 'tournament', id });
  return {
    ...job,
    cancel: (): void => {
      aboutToResume.delete(id);
      job.cancel();
    },
    /** Goes on after a pause, unless it is cancelled in the meantime. */
    resumeAfter: async (paused: Promise<void>, scope: RunScope | undefined): Promise<void> => {
      aboutToResume.add(id);
      await paused;
      if (aboutToResume.delete(id)) run(id, scope);
    },
  };
}
