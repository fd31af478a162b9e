import type { BuiltBot } from '../build/build-bot';
import type { BotProcess } from '../sandbox/bot-process';
import { copyTree } from '../sandbox/copy-tree';
import { openWorkspace } from '../sandbox/open-workspace';
import type { Workspace } from '../sandbox/workspace';
import { KeptAlivePlayer } from './kept-alive-player';
import type { MatchJob } from './match-job';
import { PerActionPlayer } from './per-action-player';
import { type Player, unbuiltPlayer } from './player';
import { scriptedPlayer } from './scripted-player';

/** Seats a match's bots for as long as `play` runs. No process of theirs is left afterwards. */
export async function withPlayers<Result>(
  job: MatchJob,
  signal: AbortSignal,
  play: (players: readonly Player[]) => Promise<Result>,
): Promise<Result> {
  const { protocol } = job.game;
  const workspaces: Workspace[] = [];
  const closeAll = () => Promise.all(workspaces.map((workspace) => workspace.close()));
  const cancel = () => void closeAll();
  signal.addEventListener('abort', cancel);
  try {
    const players: Player[] = [];
    for (const { build } of job.bots) {
      signal.throwIfAborted();
      if (build.kind === 'script') {
        players.push(scriptedPlayer(build));
        continue;
      }
      if (build.kind === 'failed') {
        players.push(unbuiltPlayer(build.reason, build.output));
        continue;
      }
      const workspace = openWorkspace(build.enclosure);
      workspaces.push(workspace);
      if (protocol.kind === 'per-action') {
        const timeLimitMs = job.timeLimitMs ?? protocol.timeLimitMs;
        players.push(
          new PerActionPlayer(
            workspace,
            build,
            { ...protocol, timeLimitMs },
            job.isCold,
            job.meter,
          ),
        );
        continue;
      }
      const process = await launchWithData(workspace, build);
      players.push(new KeptAlivePlayer(process, protocol, job.timeLimitMs, job.meter));
    }
    await Promise.all(players.map((player) => player.startUp()));
    const result = await play(players);
    // Cancelling kills the bots, and what follows from that is no result.
    signal.throwIfAborted();
    return result;
  } finally {
    signal.removeEventListener('abort', cancel);
    await closeAll();
  }
}

/** A program that brought tables or weights expects to find them in its working folder. */
export function launchWithData(
  workspace: Workspace,
  { command, dataFolder }: BuiltBot,
): Promise<BotProcess> {
  const prepare = () => dataFolder && copyTree(dataFolder, workspace.folder, { isLossy: true });
  return workspace.launch(command, prepare);
}
