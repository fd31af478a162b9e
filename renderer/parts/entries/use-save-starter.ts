import { notifications } from '@mantine/notifications';
import type { Game } from '@shared/games/game';
import type { Language } from '@shared/languages';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';

export function useSaveStarter(game: Game): (language: Language) => void {
  return useMutation({
    meta: { failure: 'Could not save the starter bot' },
    mutationFn: (language: Language) => call('saveStarter', { game: game.id, language }),
    onSuccess(path) {
      if (path !== null) notifications.show({ title: 'Starter bot saved', message: path });
    },
  }).mutate;
}
