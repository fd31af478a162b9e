import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '@shared/collections';
import { unpackReplay } from '@main/files/replay-file';
import { prepareMatch } from '@main/play/play-match';
import { Heartbeat } from '@main/runner/engine/heartbeat';
import { scratchFolder } from '../support/scratch';
import { freshServices, orderBots, skipWithout } from '../support/services';
import { report, timed } from './measure';

const [loops, matches, overruns, turns, lanes] = [30, 20, 2, 4, 4];
/** The loops end by themselves, even if the benchmark is killed. */
const loadSeconds = 120;
const taskset = 'taskset';
const defender = readFileSync(join(import.meta.dirname, 'bots/defender.c'), 'utf8');

/** Pins this process, and so all that it starts, to its last core, and fills that with loops. */
function crowdOneCore() {
  const pid = String(process.pid);
  const cores = execaSync(taskset, ['-cp', pid]).stdout.split(' ').at(-1);
  const pin = (list: string) => void execaSync(taskset, ['-acp', list, pid]);
  pin(/\d+$/.exec(cores)[0]);
  const busy = [String(loadSeconds), 'sh', '-c', 'while :; do :; done'];
  // Each in a session of its own, as a bot is, since Linux shares a busy core out by session.
  const running = range(loops).map(() =>
    execa('timeout', busy, { killDescendants: true, reject: false }),
  );
  onTestFinished(() => {
    for (const loop of running) loop.kill('SIGKILL');
    pin(cores);
  });
}

test('a fair clock on a core that is shared with busy loops', async (context) => {
  context.skip(process.platform !== 'linux', 'it pins processes with taskset');
  await skipWithout(context, 'c');
  const services = await freshServices(lanes);
  /** A bot with this habit meets one that thinks for 20 ms of its 50. */
  const prepare = async (habit: string) => {
    const folders = [habit, 'THINKING_MS 20'].map((line) =>
      scratchFolder({ 'defender.c': `#define ${line}\n${defender}` }),
    );
    const job = await prepareMatch(services, await orderBots(services, 'spider-attack', folders));
    const playOne = async () => {
      const short = { ...job, maxSteps: turns };
      const output = await services.engine.play(short, new Heartbeat(), context.signal);
      return unpackReplay(output.packedReplay);
    };
    return (count: number) => Promise.all(range(count).map(playOne));
  };
  const honest = await prepare('THINKING_MS 20');
  const computing = await prepare('THINKING_MS 70');
  const sleeping = await prepare('SLEEPING_MS 200');
  // Starts the matches' threads.
  await honest(lanes);

  crowdOneCore();
  const { ms, result } = await timed(() =>
    Promise.all([honest(matches), computing(overruns), sleeping(overruns)]),
  );
  expect(ms, 'the load ended before the matches').toBeLessThan(loadSeconds * 1000);

  const [fair, ...overrun] = result;
  const timeoutsOf = ({ steps }) => steps.flat().filter(({ kind }) => kind === 'timeout');
  const forfeits = fair.map(timeoutsOf).filter((timeouts) => timeouts.length > 0);
  const unflagged = forfeits.filter((timeouts) => timeouts.some(({ stall }) => !stall));
  const replayed = fair.filter((replay) => replay.result.attempts);
  const longestMs = Math.max(...fair.map((replay) => replay.result.players[0].timing.maxMs));
  report(
    `Unflagged forfeits in ${matches} matches beside ${loops} busy loops`,
    unflagged.length,
    { atMost: 0 },
    `${forfeits.length - unflagged.length} flagged, ${replayed.length} played again; ` +
      `the longest reply counted as ${longestMs.toFixed(0)} ms; ${(ms / 1000).toFixed(0)} s in all`,
  );
  const [byComputing, bySleeping] = overrun.map(
    (replays) => replays.filter((replay) => replay.result.players[0].status === 'timeout').length,
  );
  const flagged = overrun.flat().filter((replay) => timeoutsOf(replay).some(({ stall }) => stall));
  report(
    `Forfeits in ${2 * overruns} such matches of a bot that overruns`,
    byComputing + bySleeping,
    { atLeast: 2 * overruns },
    `${byComputing} by computing for 70 ms, ${bySleeping} by sleeping for 200 ms; ${flagged.length} flagged`,
  );
});
