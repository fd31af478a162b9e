import { Button, Menu } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { IconChevronDown } from '@tabler/icons-react';
import { useLanguageName, useStarters } from '@renderer/api/queries';
import { useSaveStarter } from '@renderer/parts/entries/use-save-starter';

export function StarterMenu({ game }: { readonly game: Game }) {
  const languageName = useLanguageName();
  const languages = useStarters(game.id).data ?? [];
  const save = useSaveStarter(game);
  if (languages.length === 0) return null;
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default" rightSection={<IconChevronDown size={16} />}>
          Save a starter bot
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {languages.map((language) => (
          <Menu.Item key={language} onClick={() => save(language)}>
            {languageName(language)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
