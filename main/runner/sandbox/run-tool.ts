import { limits, megabyte } from '@shared/limits';
import { temporaryFolder } from '@main/files/ascii-paths';
import { listFolder } from '@main/files/list-folder';
import { requireRoom } from '@main/files/storage-faults';
import { CappedOutput } from '../capped-output';
import { BuildFailure, type Command } from '../languages/runtime';
import { inside } from './bubblewrap-arguments';
import { copyTree } from './copy-tree';
import type { Enclosure } from './enclosure';
import { openWorkspace } from './open-workspace';

interface Tool extends Command {
  readonly input?: string;
  readonly deadlineMs?: number;
}

/**
 * Runs a compiler or the like to its end, on a copy of `folder` that is copied back if it succeeds.
 * What is in `lent` is copied in beside it, and never comes back. Resolves to what it printed.
 */
export async function runTool(
  { input, deadlineMs = 120_000, ...command }: Tool,
  enclosure: Enclosure,
  folder?: string,
  lent?: string,
): Promise<string> {
  const workspace = openWorkspace(enclosure);
  try {
    const tool = await workspace.launch(command, () => {
      for (const from of [lent, folder]) if (from) copyTree(from, workspace.folder);
    });
    const printed = new CappedOutput(limits.keptBytesPerTurn);
    for (const stream of [tool.stdout, tool.stderr])
      stream.on('data', (chunk: Buffer) => printed.add(chunk));
    tool.stdin.end(input);
    const deadline = AbortSignal.timeout(deadlineMs);
    deadline.addEventListener('abort', () => tool.kill());
    const { status } = await tool.ended;

    if (deadline.aborted)
      throw new BuildFailure(`The bot took more than ${deadlineMs / 1000} s to compile.`);
    // Its author knows the files by their own names.
    const output = [workspace.folder, inside.folder, '.'].reduce(
      (text, prefix) => text.replaceAll(`${prefix}/source/`, ''),
      printed.take().replace(/(?<![\w/])source\//g, ''),
    );
    if (status !== 0) {
      if (enclosure.confinement.kind !== 'bubblewrap') {
        // It shared the computer's disk, and may have tidied up after running out of it.
        const isShortOfRoom = /no space left|not enough space/i.test(output);
        requireRoom(temporaryFolder(), (isShortOfRoom ? enclosure.diskMb : 1) * megabyte);
      }
      throw new BuildFailure('The bot does not compile.', output);
    }
    if (folder) copyTree(workspace.folder, folder, { except: lent ? listFolder(lent) : [] });
    return output;
  } finally {
    await workspace.close();
  }
}
