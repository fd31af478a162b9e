import { ActionIcon, Menu, useComputedColorScheme } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { Game } from '@shared/games/game';
import { gridFromText } from '@shared/maps/grid';
import type { MapRecord } from '@shared/records/maps';
import {
  IconArchive,
  IconBrush,
  IconCopy,
  IconDots,
  IconFileText,
  IconPencil,
  IconPhoto,
} from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { useGame } from '@renderer/api/games';
import { RenameDialog } from '@renderer/ui/RenameDialog';
import { useArchive } from '@renderer/ui/use-archive';
import type { Surface } from '@renderer/viewer/boards/board';
import { cellPixelsFor, paintGrid } from './paint-grid';

/** Enough for the largest map to keep its detail. */
const longerSide = 2000;

interface MapMenuProps {
  readonly map: MapRecord;
  readonly onEdit: () => void;
}

export function MapMenu({ map, onEdit }: MapMenuProps) {
  const { id, name, isBuiltIn, isArchived } = map;
  const [isRenaming, setIsRenaming] = useState(false);
  const archive = useArchive(`archived-map-${id}`, `${name} is archived.`, (to) =>
    call('archiveMap', { id, isArchived: to }),
  );
  const exportAs = useExport(map);
  const duplicate = useMutation({
    meta: { failure: 'Could not duplicate the map' },
    mutationFn: () => call('duplicateMap', { id }),
    onSuccess: (copy) => notifications.show({ message: `Added ${copy.name}.` }),
  });
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon variant="subtle" color="gray" aria-label={`Actions for ${name}`}>
            <IconDots size={18} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<IconBrush size={16} />} onClick={onEdit}>
            {isBuiltIn ? 'Edit a copy' : 'Edit'}
          </Menu.Item>
          <Menu.Item leftSection={<IconCopy size={16} />} onClick={() => duplicate.mutate()}>
            Duplicate
          </Menu.Item>
          <Menu.Item leftSection={<IconFileText size={16} />} onClick={() => exportAs('text')}>
            Export as text…
          </Menu.Item>
          <Menu.Item leftSection={<IconPhoto size={16} />} onClick={() => exportAs('png')}>
            Export as PNG…
          </Menu.Item>
          {!isBuiltIn && (
            <>
              <Menu.Divider />
              <Menu.Item leftSection={<IconPencil size={16} />} onClick={() => setIsRenaming(true)}>
                Rename…
              </Menu.Item>
              <Menu.Item
                leftSection={<IconArchive size={16} />}
                onClick={() => archive(!isArchived)}
              >
                {isArchived ? 'Restore' : 'Archive'}
              </Menu.Item>
            </>
          )}
        </Menu.Dropdown>
      </Menu>
      {isRenaming && (
        <RenameDialog
          title="Rename the map"
          name={name}
          rename={(newName) => call('renameMap', { id, name: newName })}
          onClose={() => setIsRenaming(false)}
        />
      )}
    </>
  );
}

function useExport(map: MapRecord): (kind: 'text' | 'png') => void {
  const game = useGame(map.game);
  const scheme = useComputedColorScheme('dark');
  return useMutation({
    meta: { failure: 'Could not export the map' },
    mutationFn: async (kind: 'text' | 'png') =>
      call('exportMap', {
        id: map.id,
        png: kind === 'png' ? await pngOfMap(game, map.text, scheme) : null,
      }),
    onSuccess(path) {
      if (path !== null) notifications.show({ title: `Exported ${map.name}`, message: path });
    },
  }).mutate;
}

async function pngOfMap(
  game: Game,
  text: string,
  scheme: Surface['scheme'],
): Promise<Uint8Array<ArrayBuffer>> {
  const grid = gridFromText(text);
  const picture = await paintGrid(game, grid, cellPixelsFor(grid, longerSide), scheme);
  const blob = await picture.convertToBlob({ type: 'image/png' });
  return new Uint8Array(await blob.arrayBuffer());
}
