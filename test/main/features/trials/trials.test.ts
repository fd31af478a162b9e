import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addHouseBots } from '@main/features/entries/house-bots';
import { orderMatch } from '@main/features/matches/quick-match';
import { reviewVersions, versionStatuses } from '@main/features/trials/statuses';
import { TrialQueue } from '@main/features/trials/trial-queue';
import { fileText } from '@main/files/file-text';
import { findObstacles } from '@main/play/obstacles';
import { playMatch } from '@main/play/play-match';
import type { Services } from '@main/services';
import { setVariable } from '../../../support/environment';
import { sharedRunner } from '../../../support/runner';
import { scratchFile, scratchFolder } from '../../../support/scratch';
import {
  addBots,
  freshServices,
  guardedServices,
  onJobEvent,
  skipWithout,
} from '../../../support/services';

const runner = sharedRunner();
const matchJob = { kind: 'match', id: 'test' } as const;

function queueFor(services: Services) {
  const errors: unknown[] = [];
  onJobEvent(services, 'problem', ({ error }) => errors.push(error));
  onTestFinished(() => expect(errors).toEqual([]));
  return new TrialQueue(services);
}

async function enter(services: Services, game: string, name: string, source: string) {
  return (await addBots(services, game, [scratchFile(name, source)]))[0];
}

// prettier-ignore
test.for([
  ['python3', 'scriptbot', 'a.py', 'import no_such_thing', 'a package such as no_such_thing once it is installed'],
  ['python3', 'scriptbot', 'a.py', 'import sys\nprint(sys.argv[1] + 1)', 'with int(…)'],
  ['python3', 'scriptbot', 'a.py', '#!/usr/bin/env python3\nprint(xrange(3))', 'Python 2 code'],
  ['python3', 'scriptbot', 'a.py', '[][0]', 'IndexError: list index out of range'],
  ['javascript', 'scriptbot', 'a.js', 'require("left-pad")', 'must bring all the code'],
  ['javascript', 'scriptbot', 'a.js', 'console.log("thinking"); console.log("PASS")', 'Debug text'],
  ['javascript', 'scriptbot', 'a.js', 'readline(); console.log("SPELL WIND 17630 0")', 'Add the bot to Spider Attack'],
  ['c', 'spider-attack', 'a.c', '#include "nope.h"\nint main() {}', 'The header nope.h was not found'],
  ['c', 'spider-attack', 'a.c', '#include <stdio.h>\nint main() { puts("WAIT\\nWAIT\\nWAIT"); while (getchar() != EOF); }', 'flush'],
  ['java', 'scriptbot', 'A.java', 'import org.json.*;\nclass A { public static void main(String[] a) {} }', 'must bring all the code'],
  ['rust', 'spider-attack', 'a.rs', 'fn main() { io::stdin(); }', 'The name io is misspelt, lacks its use'],
] as const)('%s for %s, %s: %j', async ([language, game, name, source, fix], context) => {
  await skipWithout(context, language);
  const { services } = runner;
  const { id } = await enter(services, game, name, source);
  await queueFor(services).wake();
  const [{ status, fault }] = await reviewVersions(services, id);
  expect(status).toBe('failed');
  expect(fault.fix, JSON.stringify(fault)).toContain(fix);
  expect(fault.output).not.toMatch(/[\\/]source[\\/]/);
});

test('a slow trial gives way to a match, and one that is cut short stays untried', async () => {
  setVariable('RINGSIDE_SANDBOX', 'off');
  const services = await freshServices();
  const trace = join(scratchFolder(), 'ran');
  const sleeper = `require('fs').writeFileSync(${JSON.stringify(trace)}, ''); setInterval(() => {}, 1000)`;
  await enter(services, 'synchro-donjon', 'slow.js', sleeper);
  await enter(services, 'scriptbot', 'quick.js', 'console.log("PASS")');
  const statuses = async () => [...(await versionStatuses(services)).values()];
  services.library.trials.approve([1, 2]);

  const queue = queueFor(services);
  await services.jobs.run(matchJob, (job) =>
    job.track({ names: [] }, () => {
      void queue.wake();
      return expect.poll(statuses, { timeout: 25_000 }).toEqual(['untried', 'ready']);
    }),
  );
  await services.jobs.stop();
  expect(existsSync(trace)).toBe(true);
  expect(await statuses()).toEqual(['untried', 'ready']);
});

test('without a sandbox, each version but a house bot’s own waits for approval', async () => {
  setVariable('RINGSIDE_SANDBOX', 'off');
  const services = await guardedServices();
  const { library } = services;
  const [house] = addHouseBots(services, 'scriptbot');
  const files = [{ path: 'a.js', content: Buffer.from('console.log("PASS")') }];
  const { entry: impostor } = library.entries.save(
    { game: 'scriptbot', name: house.name, author: house.author },
    { language: 'javascript', mainFile: 'a.js', files },
  );
  const versionIds = [house.current.id, impostor.current.id];
  const terms = { game: 'scriptbot', seed: '1', settings: { rounds: 1 }, timeLimitMs: null };
  const order = orderMatch(library, { ...terms, versionIds, mapVersionId: null });
  const play = () => services.jobs.run(matchJob, (job) => playMatch(services, order, job));

  expect(await findObstacles(services, versionIds)).toMatchObject([
    { versionsToApprove: [impostor.current.id] },
  ]);
  await expect(play()).rejects.toThrow(/not sandboxed.*RINGSIDE_SANDBOX/);
  library.trials.approve([impostor.current.id]);
  expect(await findObstacles(services, versionIds)).toEqual([]);
  expect((await play()).result.players[1].status).toBe('ok');
});

test('files are shown as text, unless they are binary, and only the start of a huge one', () => {
  expect(fileText(Buffer.from('\ufeffé', 'utf16le'))).toEqual({ text: 'é', isCut: false });
  expect(fileText(Buffer.from('\x7fELF\x02\x01\x01\0\0')).text).toBeNull();
  const { text, isCut } = fileText(Buffer.alloc(3e6, 'x'));
  expect([text.length, isCut]).toEqual([2 ** 20, true]);
});
