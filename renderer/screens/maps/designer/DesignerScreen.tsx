import { useQuery } from '@tanstack/react-query';
import { useEffect, useId } from 'react';
import { replaceRoute } from '@renderer/navigation/routes';
import { Loaded } from '@renderer/ui/Loaded';
import { Designer } from './Designer';
import { type Opening, openSession } from './session';

export function DesignerScreen(opening: Opening) {
  const query = useQuery({
    queryKey: ['designer', useId()],
    queryFn: () => openSession(opening),
    gcTime: 0,
  });
  const session = query.data;
  // Coming back from a replay must find this work, and not begin another map.
  useEffect(() => {
    if (!session) return;
    replaceRoute({ screen: 'designer', game: session.game.id, draftId: session.draftId });
  }, [session]);
  return <Loaded query={query}>{(opened) => <Designer session={opened} />}</Loaded>;
}
