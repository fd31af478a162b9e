import { parentPort } from 'node:worker_threads';
import { packReplay } from '@main/files/replay-file';
import { Heartbeat } from './heartbeat';
import { interview } from './interview';
import type { FromWorker, Task, ToWorker } from './match-job';
import { RefereeFailure } from './referee-failure';
import { runMatch } from './run-match';

// Plays one match at a time, away from the window and from SQLite.

let cancellation = new AbortController();

async function play({ job, ...task }: Task, heartbeat: Heartbeat): Promise<FromWorker> {
  cancellation = new AbortController();
  try {
    if (task.interview) {
      return {
        type: 'played',
        output: await interview(job, task.interview, heartbeat, cancellation.signal),
      };
    }
    const replay = await runMatch(job, heartbeat, cancellation.signal);
    return {
      type: 'played',
      output: replay && { result: replay.result, packedReplay: packReplay(replay) },
    };
  } catch (error) {
    if (!(error instanceof RefereeFailure)) return { type: 'failed', error };
    return { type: 'referee-failed', reason: error.reason, evidence: error.evidence };
  }
}

parentPort?.on('message', (message: ToWorker) => {
  if (message.type === 'cancel') cancellation.abort();
  else
    void play(message, new Heartbeat(message.heartbeat)).then((answer) =>
      parentPort?.postMessage(answer),
    );
});
