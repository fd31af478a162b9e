import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useRunTournament } from './use-run-tournament';

/** Makes a demo night, opens it and plays it. */
export function useDemoNight() {
  const run = useRunTournament();
  return useMutation({
    meta: { failure: 'Could not start the demo night' },
    mutationFn: () => call('createDemoNight'),
    onSuccess: (id) => run(id),
  });
}
