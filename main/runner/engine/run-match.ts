import { itemAt } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { builtInRules, type Rulebook } from '@shared/games/rulebook';
import { type RecordedReply, type Replay, replayFormat, setupOf } from '@shared/replay/replay';
import type { BuildOutcome } from '../build/build-bot';
import { needsPackage } from '../languages/remedies';
import type { Heartbeat } from './heartbeat';
import type { MatchJob } from './match-job';
import type { Player } from './player';
import { ProcessReferee } from './process-referee';
import { type Position, type Referee, refereeBy } from './referee';
import { SeatRecord } from './seat-record';
import { withPlayers } from './seating';

/** A match with a timeout that may be the computer's fault is played this many times at most. */
const maxAttempts = 3;

/**
 * Plays one match. No process that it started is left when it settles. By the `wall` meter, it gives
 * up at the first timeout and resolves to null.
 */
export async function runMatch(
  job: MatchJob,
  heartbeat: Heartbeat,
  signal: AbortSignal,
  rulebook = builtInRules,
): Promise<Replay | null> {
  for (let attempt = (job.earlierAttempts ?? 0) + 1; ; attempt++) {
    const replay = await withReferee(job, rulebook, signal, (referee) => {
      // A pack's referee starts up while the bots do. If it fails, `playOut` says so.
      const opening = referee.start(setupOf(job), job.timeLimitMs);
      opening.catch(() => {});
      return withPlayers(job, signal, async (players) =>
        playOut(referee, await opening, job, players, heartbeat, signal, attempt < maxAttempts),
      );
    });
    if (!replay && job.meter === 'wall') return null;
    if (!replay) continue;
    return attempt === 1 ? replay : { ...replay, result: { ...replay.result, attempts: attempt } };
  }
}

async function withReferee(
  { game, referee: program }: MatchJob,
  rulebook: Rulebook,
  signal: AbortSignal,
  play: (referee: Referee) => Promise<Replay | null>,
): Promise<Replay | null> {
  const referee =
    game.pack && program
      ? new ProcessReferee(game, game.pack, program)
      : refereeBy(rulebook.find(game.id, game.rulesVersion));
  const cancel = () => void referee.close();
  signal.addEventListener('abort', cancel);
  try {
    return await play(referee);
  } finally {
    signal.removeEventListener('abort', cancel);
    await referee.close();
  }
}

/** With `mayAbandon`, gives up at the first stall and resolves to null. */
async function playOut(
  referee: Referee,
  opening: Position,
  job: MatchJob,
  players: readonly Player[],
  heartbeat: Heartbeat,
  signal: AbortSignal,
  mayAbandon: boolean,
): Promise<Replay | null> {
  const names = job.bots.map(({ name }) => name);
  const records = players.map((_, seat) => new SeatRecord(seat));
  const steps: RecordedReply[][] = [];
  const reach = (position: Position) => {
    for (const event of position.events) {
      if (event.seat !== null && (event.weight === 'warning' || event.kind === 'invalid')) {
        itemAt(records, event.seat).noteWarning(event, names);
      }
    }
    return position;
  };

  const deadline = performance.now() + (job.maxMs ?? Infinity);
  let position = reach(opening);
  while (!position.isOver) {
    const replies: RecordedReply[] = [];
    // One after another, so that a match needs one core and no bot slows another.
    for (const { seat, prompt } of position.questions) {
      signal.throwIfAborted();
      heartbeat.report(position.turn, seat);
      const answer = await itemAt(players, seat).ask(prompt);
      if (mayAbandon && answer.kind === 'timeout' && answer.stall) return null;
      replies.push(itemAt(records, seat).keep(answer));
    }
    heartbeat.report(position.turn, null);
    position = reach(await referee.advance(replies));
    steps.push(replies);
    if (steps.length === job.maxSteps || performance.now() > deadline) break;
  }

  const { game, seed, settings, map, timeLimitMs } = job;
  return referee.complete({
    format: replayFormat.name,
    formatVersion: replayFormat.version,
    game: game.id,
    rulesVersion: game.rulesVersion,
    seed,
    settings,
    map,
    timeLimitMs,
    bots: job.bots.map(({ name, author, language, hash }) => ({ name, author, language, hash })),
    steps,
    result: {
      game: game.id,
      seed,
      turns: position.turn,
      players: referee.standings().map(({ rank, score, stats }, seat) => {
        const record = itemAt(records, seat);
        const { status, problem } = explain(record, game, itemAt(job.bots, seat));
        const timing = record.timing();
        return {
          name: itemAt(names, seat),
          rank,
          score,
          status,
          stats,
          timing,
          ...(record.warnings.size > 0 && { warnings: Object.fromEntries(record.warnings) }),
          ...(problem && { problem }),
        };
      }),
    },
  });
}

/** An interpreter finds that a package is missing only once the bot runs. */
function explain(record: SeatRecord, game: Game, { build }: MatchJob['bots'][number]) {
  if (build.kind === 'script') return record.summary();
  const { status, problem } = record.summary(wrongGameHint(game, build, record.hasAnswered));
  const pattern = build.kind === 'built' && status === 'crash' && build.missingPackage;
  const name = pattern && problem && pattern.exec(problem.stderr)?.[1];
  return { status, problem: name ? { ...problem, reason: needsPackage(name) } : problem };
}

/** For a bot that failed: a sentence suggesting that it was entered for the wrong game, or none. */
function wrongGameHint(game: Game, build: BuildOutcome, hasAnswered: boolean): string {
  const [other] = build.resembles;
  if (hasAnswered || build.resembles.some(({ id }) => id === game.id)) return '';
  if (other) return `This looks like a bot for ${other.name}: is this the wrong game?`;
  return build.kind === 'built'
    ? `The bot gave no reply that ${game.name} can read. If its code is correct, it may be written for another game.`
    : '';
}
