import { parentPort } from 'node:worker_threads';
import { packReplay } from '../files/replay-file';
import type { FromWorker, MatchJob, ToWorker } from './match-job';
import { Progress } from './progress';
import { referee } from './referee';

// Plays one match at a time, away from the window and from SQLite.

let cancellation = new AbortController();

async function play(job: MatchJob, progress: Progress): Promise<FromWorker> {
  cancellation = new AbortController();
  try {
    const replay = await referee(job, progress, cancellation.signal);
    return { type: 'played', output: { result: replay.result, packedReplay: packReplay(replay) } };
  } catch (error) {
    return { type: 'failed', error };
  }
}

parentPort?.on('message', (message: ToWorker) => {
  if (message.type === 'cancel') cancellation.abort();
  else
    void play(message.job, new Progress(message.progress)).then((answer) =>
      parentPort?.postMessage(answer),
    );
});
