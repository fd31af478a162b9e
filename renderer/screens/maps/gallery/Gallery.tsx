import { Stack } from '@mantine/core';
import type { MapFormat } from '@shared/maps/map-format';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '@renderer/api/bridge';
import { useMaps } from '@renderer/api/queries';
import { CardGrid } from '@renderer/ui/CardGrid';
import { Loaded } from '@renderer/ui/Loaded';
import { WithArchived } from '@renderer/ui/WithArchived';
import { MapCard } from './MapCard';
import { UnsavedCard } from './UnsavedCard';

/** Unsaved work first, then the user's maps from the newest, then the built-in ones. */
export function Gallery({ game, format }: { readonly game: string; readonly format: MapFormat }) {
  const query = useMaps();
  const unsaved = useQuery({ queryKey: ['maps', 'unsaved'], queryFn: () => call('listMapDrafts') });
  const drafts = unsaved.data?.filter((draft) => draft.game === game) ?? [];
  return (
    <Loaded query={query}>
      {(everyMap) => (
        <WithArchived items={everyMap.filter((map) => map.game === game)} gap="lg">
          {(maps) => (
            <>
              {drafts.length > 0 && (
                <Shelf title="Unsaved work" isTitleShown>
                  {drafts.map((draft) => (
                    <UnsavedCard key={draft.id} draft={draft} />
                  ))}
                </Shelf>
              )}
              <Shelf title="Saved maps" isTitleShown={drafts.length > 0}>
                {[
                  ...maps.filter(({ isBuiltIn }) => !isBuiltIn).toReversed(),
                  ...maps.filter(({ isBuiltIn }) => isBuiltIn),
                ].map((map) => (
                  <MapCard key={map.id} map={map} format={format} />
                ))}
              </Shelf>
            </>
          )}
        </WithArchived>
      )}
    </Loaded>
  );
}

interface ShelfProps {
  readonly title: string;
  readonly isTitleShown: boolean;
  readonly children: ReactNode;
}

function Shelf({ title, isTitleShown, children }: ShelfProps) {
  return (
    <Stack component="section" aria-label={title} gap="xs">
      {isTitleShown && <h2 className="eyebrow">{title}</h2>}
      <CardGrid minCardWidth="clamp(14rem, 20vw, 21rem)">{children}</CardGrid>
    </Stack>
  );
}
