import type { Game } from '@shared/games/game';
import type { TournamentRequest } from '@shared/ipc/requests';
import type { LayoutEdit } from '@shared/tournament/edits/edit';
import { fitToMaps } from '@shared/tournament/fit-to-maps';
import { useMemo } from 'react';
import { useEntries, useMaps } from '@renderer/api/queries';
import { offeredMaps } from '@renderer/parts/setup/chosen-game';
import { termsOf } from '@renderer/parts/setup/terms';
import { formatOf, lineUpOf, mapPoolOf, type TournamentDraft } from './draft';
import type { Setup } from './preview';

/** A draft, with its entries and maps looked up. Typing a name or a term leaves it the same object. */
export function useSetup(game: Game, draft: TournamentDraft): Setup {
  const [{ data: entries }, { data: maps }] = [useEntries(), useMaps()];
  const { format, options, rounds, moves, entryIds, mapIds } = draft;
  return useMemo(() => {
    const active = entries?.filter((entry) => entry.game === game.id && !entry.isArchived);
    // Nothing is drawn until the maps are here too, or it would all be drawn twice.
    const lineUp = lineUpOf(game, entryIds, (maps && active) ?? []);
    const fitted = fitToMaps({
      game,
      format: formatOf(game, { format }),
      options,
      entryCount: lineUp.length,
      pool: mapPoolOf(mapIds, offeredMaps(game, maps ?? [])),
      isPoolChosen: mapIds !== null,
    });
    return { game, format, rounds, moves, lineUp, ...fitted };
  }, [game, entries, maps, format, options, rounds, moves, entryIds, mapIds]);
}

export function standardName(game: Game): string {
  return `${game.name} night`;
}

export function requestOf(
  { game, options, lineUp, pool }: Setup,
  draft: TournamentDraft,
  edits: LayoutEdit[],
): TournamentRequest {
  return {
    ...termsOf(game, draft.terms),
    ...options,
    name: draft.name.trim() || standardName(game),
    format: formatOf(game, draft).id,
    entryIds: lineUp.map(({ id }) => id),
    mapVersionIds: pool.map(({ versionId }) => versionId),
    edits,
  };
}
