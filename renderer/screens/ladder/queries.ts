import type { Game } from '@shared/games/game';
import { type LadderRules, standardLadderRules } from '@shared/lab/ladder';
import { useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { createDraft } from '@renderer/parts/setup/drafts';

export const useLadderRules = createDraft(standardLadderRules);

export function useLadder({ id: game }: Game, rules: LadderRules) {
  return useQuery({
    queryKey: ['ratings', game, rules],
    queryFn: () => call('getLadder', { game, ...rules }),
    // The table stays while other rules are worked out, but never under another game's name.
    placeholderData: (last, query) => (query?.queryKey[1] === game ? last : undefined),
  });
}
