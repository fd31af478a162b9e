import { itemAt } from '@shared/collections';
import type { RecordedReply } from '@shared/replay/replay';
import type { Heartbeat } from './heartbeat';
import type { Interview, MatchJob } from './match-job';
import { SeatRecord } from './seat-record';
import { withPlayers } from './seating';

/** Gives a job's one bot these prompts whatever it answers, until it has had them all or fails. */
export function interview(
  job: MatchJob,
  { seat, questions }: Interview,
  heartbeat: Heartbeat,
  signal: AbortSignal,
): Promise<RecordedReply[]> {
  return withPlayers(job, signal, async (players) => {
    const replies: RecordedReply[] = [];
    const earlier = new SeatRecord(seat);
    for (const [index, { turn, prompt }] of questions.entries()) {
      signal.throwIfAborted();
      heartbeat.report(turn, 0);
      const answer = await itemAt(players, 0).ask(prompt);
      const isLast = index === questions.length - 1 || answer.reason !== undefined;
      // The last reply is the one that is shown, so it does not share the others' room for stderr.
      replies.push((isLast ? new SeatRecord(seat) : earlier).keep(answer));
      if (isLast) break;
    }
    return replies;
  });
}
