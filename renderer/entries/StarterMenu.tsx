import { Button, Menu } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { Game } from '@shared/games/game';
import { type Language, languageNames } from '@shared/languages';
import { IconChevronDown } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '../api/bridge';
import { useStarters } from '../api/queries';

export function StarterMenu({ game }: { readonly game: Game }) {
  const languages = useStarters(game.id).data ?? [];
  const save = useMutation({
    mutationFn: (language: Language) => call('saveStarter', { game: game.id, language }),
    onSuccess(path) {
      if (path !== null) notifications.show({ title: 'Starter bot saved', message: path });
    },
  });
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
          <Menu.Item key={language} onClick={() => save.mutate(language)}>
            {languageNames[language]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
