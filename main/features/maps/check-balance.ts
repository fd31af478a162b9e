import { itemAt, range } from '@shared/collections';
import { InputError } from '@shared/input-error';
import type { BalanceCheck } from '@shared/ipc/map-judging';
import {
  type BalanceMatch,
  type BalanceReport,
  type Block,
  courseOfBlock,
  reportBalance,
} from '@shared/maps/balance';
import { fingerprint, Random } from '@shared/random';
import { Playback } from '@shared/replay/playback';
import { movesOf, type Replay } from '@shared/replay/replay';
import { type Job, startCounting } from '@main/play/jobs';
import { inLanes } from '@main/play/lanes';
import type { PlayServices } from '@main/play/play-services';
import { openTestGround, type TestGround } from './test-play';

/** After this many blocks in a row that repeat earlier ones, the bots have little more to show. */
const mostRepeats = 12;
/** Every game's seeds reach this far. */
const seedBound = 1e9;

/** Plays a block of matches for each seed, one block to a core. Nothing is saved. */
export function checkBalance(
  services: PlayServices,
  request: BalanceCheck,
): Promise<BalanceReport> {
  const key = { kind: 'balance-check', id: request.game } as const;
  return services.jobs.run(key, (job) => playBlocks(services, request, job));
}

async function playBlocks(services: PlayServices, request: BalanceCheck, job: Job) {
  const ground = await openTestGround(services, request);
  if (ground.starts < 2)
    throw new InputError('A balance check compares starts, and this map seats only one bot.');
  const countMatch = startCounting(job, request.seeds * ground.starts);
  const blocks: (Block | undefined)[] = [];
  function* dueBlocks() {
    for (let number = 0; number < request.seeds && !settledBlocks(blocks).isExhausted; number++)
      yield number;
  }

  await inLanes(services.cores.count, dueBlocks(), job, async (number, lane) => {
    const random = Random.forPurpose(ground.seed, `balance ${number}`);
    const seed = String(random.below(seedBound));
    const { versionIds } = request;
    const lineUp = range(ground.starts).map(() =>
      itemAt(versionIds, random.below(versionIds.length)),
    );
    const block: BalanceMatch[] = [];
    for (const turn of range(ground.starts)) {
      const seated = [...lineUp.slice(turn), ...lineUp.slice(0, turn)];
      block.push(summarise(ground, await ground.play(seated, seed, lane)));
      countMatch();
    }
    blocks[number] = block;
  });
  return reportBalance(ground.starts, settledBlocks(blocks).settled);
}

/** Read in the order of their seeds, so that the report does not depend on which finished first. */
function settledBlocks(blocks: readonly (Block | undefined)[]) {
  const settled: Block[] = [];
  const courses = new Set<string>();
  let repeats = 0;
  for (const block of blocks) {
    if (!block || repeats === mostRepeats) break;
    const course = courseOfBlock(block);
    repeats = courses.has(course) ? repeats + 1 : 0;
    courses.add(course);
    settled.push(block);
  }
  return { settled, isExhausted: repeats === mostRepeats };
}

function summarise({ format }: TestGround, replay: Replay): BalanceMatch {
  const playback = new Playback(replay);
  const deaths = range(playback.lastFrame).flatMap((frame) =>
    format.judging.deaths(playback.stateAt(frame), playback.stateAt(frame + 1)),
  );
  const { players } = replay.result;
  return {
    course: fingerprint(movesOf(replay)),
    ranks: players.map(({ rank }) => rank),
    deaths,
    failingBots: players.filter(({ status }) => status !== 'ok').map(({ name }) => name),
  };
}
