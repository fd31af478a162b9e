import type { Protocol } from '@shared/games/game';
import { OpenWorkspace } from '../runtimes/sandbox/open-workspace';
import type { Workspace } from '../runtimes/sandbox/workspace';
import { KeptAlivePlayer } from './kept-alive-player';
import type { MatchJob } from './match-job';
import { PerActionPlayer } from './per-action-player';
import { type Player, unbuiltPlayer } from './player';

/** Seats a match's bots for as long as `play` runs. No process of theirs is left afterwards. */
export async function withPlayers<Result>(
  job: MatchJob,
  gameProtocol: Protocol,
  signal: AbortSignal,
  play: (players: readonly Player[]) => Promise<Result>,
): Promise<Result> {
  const protocol = { ...gameProtocol, timeLimitMs: job.timeLimitMs ?? gameProtocol.timeLimitMs };
  const workspaces: Workspace[] = [];
  const closeAll = () => Promise.all(workspaces.map((workspace) => workspace.close()));
  const cancel = () => void closeAll();
  signal.addEventListener('abort', cancel);
  try {
    const players: Player[] = [];
    for (const { build } of job.bots) {
      signal.throwIfAborted();
      if (build.kind === 'failed') {
        players.push(unbuiltPlayer(build.reason, build.output));
        continue;
      }
      const workspace = new OpenWorkspace();
      workspaces.push(workspace);
      players.push(
        protocol.kind === 'per-action'
          ? new PerActionPlayer(workspace, build.command, protocol)
          : new KeptAlivePlayer(await workspace.launch(build.command), protocol),
      );
    }
    for (const player of players) await player.startUp();
    const result = await play(players);
    // Cancelling kills the bots, and what follows from that is no result.
    signal.throwIfAborted();
    return result;
  } finally {
    signal.removeEventListener('abort', cancel);
    await closeAll();
  }
}
