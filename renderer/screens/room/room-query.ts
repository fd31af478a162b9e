import { useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { showSection } from '@renderer/navigation/routes';

/** Neither a terminal nor a network says when it comes or goes, so we keep asking. */
const lookAgainMs = 2000;

export function useRoom() {
  return useQuery({
    queryKey: ['room'],
    queryFn: () => call('getRoom'),
    refetchInterval: lookAgainMs,
    gcTime: 0,
  });
}

export function useNetworks() {
  const queryFn = () => call('listNetworks');
  return useQuery({ queryKey: ['networks'], queryFn, refetchInterval: lookAgainMs }).data ?? [];
}

/** Goes back to the room that was open when Ringside was last closed, or to why it cannot open. */
export async function followRoom(): Promise<void> {
  // The failure is in the log, and must not keep the window from opening.
  const view = await call('getRoom').catch(() => null);
  if (!view || view.kind === 'elsewhere') return;
  if (view.kind !== 'closed' || view.failure !== null) showSection('room');
}
