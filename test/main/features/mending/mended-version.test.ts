import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandLine } from '../../../support/cli';
import { botSaying, packFiles, writePack } from '../../../support/packs';

const bots = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`b${n}.js`, botSaying(n)]));
const seats = { min: 3, max: 3 };
const sound = String(packFiles()['referee.js']);
/** Fails when one seat says 3 and another 6, which is so only in the final. */
const faulty = sound.replace(
  'turn++;',
  `turn++; if (message.replies.filter(({ lines }) => /[36]/.test(lines[0])).length > 1) throw Error('Oops');`,
);

test('a tournament goes on with its mended folder, and its file carries both versions', async () => {
  const pack = writePack({ seats }, { 'referee.js': faulty });
  const { run, json, folder } = commandLine(bots);
  const begin = ['--game', pack, '--format', 'heats', '--jobs', '1', '--time-limit', '9000'];
  const failed = await run('tournament', ...begin, ...Object.keys(bots));
  expect(failed.exitCode).toBe(2);
  expect(failed.stderr).toContain(`Mend the pack in ${pack}`);

  const unfit = await run('tournament', '--resume', '--game', writePack({ seats: 2 }));
  expect(unfit.stderr).toContain('a match may need 3');
  writeFileSync(join(pack, 'referee.js'), sound);
  const resumed = await run('tournament', '--resume');
  expect(resumed.stderr).toMatch(/Earlier results are kept\.\nPlaying Tally, version/);
  expect(resumed.stderr).not.toContain('Heat 1');
  expect(resumed.exitCode).toBe(0);

  expect((await run('export', 'night.ringside')).exitCode).toBe(0);
  const other = ['--data', join(folder, 'other')];
  expect((await run('import', 'night.ringside', ...other)).exitCode).toBe(0);
  expect((await json('game', 'list', ...other)).games).not.toContainEqual(
    expect.objectContaining({ id: 'tally' }),
  );
  await run('export', 'night.json', ...other);
  const { changes, isFinished } = JSON.parse(readFileSync(join(folder, 'night.json'), 'utf8'));
  expect(isFinished).toBe(true);
  expect(changes).toMatchObject([{ note: 'The referee had failed.' }]);
});
