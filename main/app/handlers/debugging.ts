import { safeFileStem } from '@shared/exports/kinds';
import { replayExtensions } from '@shared/replay/replay';
import { askVersion } from '../../debugging/ask-version';
import { openPosition } from '../../debugging/position';
import { rematchRequest } from '../../debugging/rematch';
import { reproduce } from '../../debugging/reproduce';
import { readReplayFile } from '../../files/replay-file';
import { writeAtomically } from '../../files/write-atomically';
import type { Services } from '../../services';
import { pickSavePath } from '../dialogs';
import type { Handlers } from '../ipc';
import type { Jobs } from '../jobs';

export function debuggingHandlers(services: Services, jobs: Jobs) {
  const { library } = services;
  return {
    async reproduce(input) {
      const position = openPosition(library, input);
      const { name, game, turn } = position;
      const suggestion = `${safeFileStem(name, 'Bot')} ${game.vocabulary.turn} ${turn}`;
      const folder = await pickSavePath('Reproduce in a new folder', suggestion);
      return folder === null ? null : reproduce(services, position, folder);
    },
    askVersion: (input) => jobs.run(input.jobId, (signal) => askVersion(services, input, signal)),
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
