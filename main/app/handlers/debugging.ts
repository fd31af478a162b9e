import { safeFileStem } from '@shared/exports/kinds';
import { replayExtensions } from '@shared/replay/replay';
import { askVersion } from '@main/features/debugging/ask-version';
import { openPosition } from '@main/features/debugging/position';
import { rematchRequest } from '@main/features/debugging/rematch';
import { reproduce } from '@main/features/debugging/reproduce';
import { readReplayFile } from '@main/files/replay-file';
import { writeAtomically } from '@main/files/write-atomically';
import type { Services } from '@main/services';
import { pickSavePath } from '../dialogs';
import type { Handlers } from '../ipc';

export function debuggingHandlers(services: Services) {
  const { library } = services;
  return {
    async reproduce(input) {
      const position = openPosition(library, input);
      const { name, game, turn } = position;
      const suggestion = `${safeFileStem(name, 'Bot')} ${game.vocabulary.turn} ${turn}`;
      const folder = await pickSavePath('Reproduce in a new folder', suggestion);
      return folder === null ? null : reproduce(services, position, folder);
    },
    askVersion: (input) => askVersion(services, input),
    planRematch: ({ id }) => rematchRequest(library, id),
    async exportReplay({ id }) {
      const names = library.matches.get(id).seats.map(({ name }) => name);
      const [extension] = replayExtensions;
      const path = await pickSavePath(
        'Export the replay',
        `${safeFileStem(names.join(' vs '), 'Match')} ${id}.${extension}`,
        [{ name: 'Ringside replay', extensions: [extension] }],
      );
      if (path !== null) await writeAtomically(path, library.matches.packedReplay(id));
      return path;
    },
    openReplay: ({ path }) => readReplayFile(path),
  } satisfies Partial<Handlers>;
}
