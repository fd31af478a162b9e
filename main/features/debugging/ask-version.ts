import { itemAt } from '@shared/collections';
import { isSameReply } from '@shared/debugging/inputs';
import type { Position, SecondOpinion } from '@shared/ipc/debugging';
import type { Job } from '@main/play/jobs';
import { findObstacles, refuseObstacles } from '@main/play/obstacles';
import { prepareBots } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';
import { checkBelongsTo } from '@main/play/terms';
import { openPosition } from './position';

/** The question is what it answers, so a slow moment on the way there must not end the attempt. */
const leastTimeLimitMs = 2000;

type Question = Position & { readonly versionId: number };

/** Puts another version in a bot's place at one position. Nothing is saved. */
export function askVersion(services: PlayServices, question: Question): Promise<SecondOpinion> {
  return services.jobs.run({ kind: 'second-opinion' }, (job) => ask(services, question, job));
}

async function ask(
  services: PlayServices,
  { versionId, ...position }: Question,
  job: Job,
): Promise<SecondOpinion> {
  const { library, engine } = services;
  const { game, replay, exchanges } = openPosition(library, position);
  const entry = library.entries.ownerOf(versionId);
  checkBelongsTo(library, game, entry);
  refuseObstacles(await findObstacles(services, [versionId]));

  const limitMs = exchanges.reduce(
    (longest, { prompt }) => Math.max(longest, prompt.timeLimitMs ?? 0),
    game.protocol.timeLimitMs,
  );
  const replies = await job.track({ names: [entry.name] }, async (heartbeat) => {
    const match = await prepareBots(services, {
      game,
      seed: replay.seed,
      settings: replay.settings,
      timeLimitMs: Math.max(replay.timeLimitMs ?? limitMs, leastTimeLimitMs),
      versionIds: [versionId],
      mapVersionId: null,
    });
    return engine.interview(
      match,
      { seat: position.seat, questions: exchanges },
      heartbeat,
      job.signal,
    );
  });

  const last = replies.length - 1;
  return {
    reply: itemAt(replies, last),
    turn: itemAt(exchanges, last).turn,
    hasArrived: replies.length === exchanges.length,
    differingTurns: exchanges
      .slice(0, last)
      .filter(({ reply }, index) => !isSameReply(reply, itemAt(replies, index)))
      .map(({ turn }) => turn),
  };
}
