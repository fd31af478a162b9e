import { useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';

export function useLadder(game: string, isByVersion: boolean) {
  const queryFn = () => call('getLadder', { game, isByVersion });
  return useQuery({ queryKey: ['matches', 'ladder', game, isByVersion], queryFn });
}
