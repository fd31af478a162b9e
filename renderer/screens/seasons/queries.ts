import { useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';

export function useSeasons() {
  return useQuery({ queryKey: ['tournaments', 'seasons'], queryFn: () => call('listSeasons') });
}

export function useSeason(id: number) {
  return useQuery({
    queryKey: ['tournaments', 'seasons', id],
    queryFn: () => call('getSeason', { id }),
    structuralSharing: false,
  });
}
