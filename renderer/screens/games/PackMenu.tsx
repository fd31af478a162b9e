import { ActionIcon, Menu } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { IconChecklist, IconDots, IconEyeOff, IconFileZip } from '@tabler/icons-react';
import { openRoute } from '@renderer/navigation/routes';
import { useExportPack, useHidePack } from './packs';

export function PackMenu({ game }: { readonly game: Game }) {
  const [hide, exportPack] = [useHidePack(game), useExportPack(game)];
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" aria-label={`More for ${game.name}`}>
          <IconDots size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item
          leftSection={<IconChecklist size={18} />}
          onClick={() => openRoute({ screen: 'game-check', game: game.id })}
        >
          Check
        </Menu.Item>
        <Menu.Item leftSection={<IconFileZip size={18} />} onClick={exportPack}>
          Export as a zip…
        </Menu.Item>
        <Menu.Item leftSection={<IconEyeOff size={18} />} onClick={() => hide(true)}>
          Hide
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
