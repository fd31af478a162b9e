import type { LadderTable, Me, RevealedFinals, RoomGuide, RoomState } from '@shared/room/api';
import { useQuery } from '@tanstack/react-query';
import { queryClient } from '@renderer/ui/query-client';
import { get } from './request';
import { useSession } from './session';

useSession.subscribe((session, before) => session.token !== before.token && queryClient.clear());

/** Each answer's key is its route, and for those that change, the topic of their events too. */
function useAnswer<Answer>(path: string, enabled = true) {
  return useQuery({ queryKey: [path], queryFn: () => get<Answer>(path), enabled });
}

export const useRoom = () => useAnswer<RoomState>('room');
export const useMe = () => useAnswer<Me>('me');
export const useGuide = () => useAnswer<RoomGuide>('guide');
export const useFinals = () => useAnswer<RevealedFinals | null>('finals');
/** It changes after every match, so only a page that is showing it asks for it. */
export const useLadder = (isWanted = true) => useAnswer<LadderTable>('ladder', isWanted);

export function useLanguageName(): (language: string) => string {
  const languages = useGuide().data?.languages;
  return (language) => languages?.find(({ id }) => id === language)?.name ?? language;
}

/** Why nothing can be handed in, or null while the room is open. */
export function useFreeze(): string | null {
  const phase = useRoom().data?.phase ?? 'open';
  return phase === 'open' ? null : 'Hand-ins have closed.';
}
