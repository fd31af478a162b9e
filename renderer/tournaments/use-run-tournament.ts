import { useMutation } from '@tanstack/react-query';
import { call } from '../api/bridge';
import { showSection } from '../navigation/routes';

/** Gives a function that opens a tournament and plays whatever is left of it. */
export function useRunTournament(): (id: number) => void {
  const { mutate } = useMutation({ mutationFn: (id: number) => call('runTournament', { id }) });
  return (id) => {
    mutate(id);
    showSection('tournaments', { screen: 'tournament', id });
  };
}
