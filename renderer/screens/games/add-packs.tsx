import { Button, Group, List, Modal, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { messageOf } from '@shared/input-error';
import type { PackChange, PackOutcome } from '@shared/ipc/games';
import { quoted } from '@shared/words';
import { useMutation } from '@tanstack/react-query';
import { create } from 'zustand';
import { call } from '@renderer/api/bridge';
import { gameOf, loadGames } from '@renderer/api/games';
import { currentRoute, openRoute, replaceRoute } from '@renderer/navigation/routes';
import { fileNameOf } from '@renderer/parts/files/announce-saved';
import { chooseGame } from '@renderer/parts/setup/chosen-game';

interface Refusal {
  readonly action: 'addPack' | 'followPack';
  readonly path: string;
  readonly faults: readonly string[];
}

/** Outside any screen, because a pack can be dropped on all of them. */
const useRefusals = create<readonly Refusal[]>(() => []);

const notices: Record<PackChange, (name: string) => { title?: string; message: string }> = {
  'new-game': (name) => ({ message: `Added ${name}.` }),
  'new-version': (name) => ({
    title: `Added a new version of ${name}`,
    message: 'Earlier matches and tournaments keep their version.',
  }),
  unchanged: (name) => ({ message: `The library already has this version of ${name}.` }),
};

export async function addPacks(paths: readonly string[]): Promise<void> {
  for (const path of paths) await attempt('addPack', path);
}

/** Gives back the paths that are not packs. */
export async function addPacksAmong(paths: string[]): Promise<string[]> {
  const packs = await call('findPacks', { paths });
  await addPacks(packs);
  return paths.filter((path) => !packs.includes(path));
}

export function usePickPacks() {
  return useMutation({
    meta: { failure: 'Could not add the game' },
    mutationFn: async (kind: 'pack-folders' | 'pack-files') =>
      addPacks(await call('pickPaths', { kind })),
  }).mutate;
}

export function useFollowPack(): () => void {
  const { mutate } = useMutation({
    meta: { failure: 'Could not follow the folder' },
    async mutationFn() {
      const [path] = await call('pickPaths', { kind: 'source-folder' });
      if (path !== undefined) await attempt('followPack', path);
    },
  });
  return () => mutate();
}

export function useNewPack() {
  return useMutation({
    meta: { failure: 'Could not make the game' },
    async mutationFn(language: 'javascript' | 'python3') {
      const outcome = await call('newPack', { language });
      if (outcome && 'faults' in outcome) throw new Error(outcome.faults.join(' '));
      if (outcome) await open('game-check', outcome.game);
    },
  }).mutate;
}

async function attempt(action: Refusal['action'], path: string): Promise<void> {
  const outcome = await call(action, { path }).catch((error: unknown): PackOutcome => ({
    faults: [messageOf(error)],
  }));
  if ('faults' in outcome) {
    const refusal = { action, path, faults: outcome.faults };
    return useRefusals.setState(
      (all) => [...all.filter((each) => each.path !== path), refusal],
      true,
    );
  }
  await open(action === 'addPack' ? 'game' : 'game-check', outcome.game);
  if (action === 'addPack') notifications.show(notices[outcome.change](gameOf(outcome.game).name));
}

async function open(screen: 'game' | 'game-check', game: string): Promise<void> {
  await loadGames();
  chooseGame(game);
  const go = currentRoute().screen === screen ? replaceRoute : openRoute;
  go({ screen, game });
}

export function RefusedPackDialog() {
  const [refusal] = useRefusals();
  if (!refusal) return null;
  const { action, path, faults } = refusal;
  const close = () => useRefusals.setState((all) => all.slice(1), true);
  const retry = () => {
    close();
    void attempt(action, path);
  };
  const title = `Could not ${action === 'addPack' ? 'add' : 'follow'} the pack ${quoted(fileNameOf(path))}`;
  return (
    <Modal opened size="lg" title={title} onClose={close}>
      <Stack style={{ overflowWrap: 'anywhere' }}>
        <List spacing="xs" size="sm">
          {faults.map((fault, index) => (
            <List.Item key={index}>{fault}</List.Item>
          ))}
        </List>
        <Text size="sm" c="dimmed">
          Your games have not changed. Correct {path}, then try again.
        </Text>
        <Group justify="end" gap="sm">
          <Button variant="default" onClick={close}>
            Close
          </Button>
          <Button onClick={retry}>Try again</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
