import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { findObstacles } from '@main/play/obstacles';
import { languageIds } from '@main/runner/languages/registry';
import { scratchFile, scratchFolder } from '../../support/scratch';
import { addBots, freshServices, playBots, skipWithout } from '../../support/services';
import { skipOnWindows } from '../../support/systems';

const shell = { name: 'Shell', extensions: 'sh', build: 'sh -n {main}', run: 'sh {main}' };
const oneRound = { settings: { rounds: '1' } };
const statusesOf = ({ result }) => result.players.map(({ status }) => status);

beforeEach((context) => skipOnWindows(context, 'these languages are run by sh'));

test('a script plays with the file that it brings in, whatever its own name', async () => {
  const services = await freshServices();
  await services.addedLanguages.save({ ...shell, run: 'sh {main} {folder}' }, null);
  const main = '-a $(b) {output}; "c".sh';
  const folder = scratchFolder({
    [main]: '. "$1/words.sh"\necho $word',
    'words.sh': 'word=PASS',
    'broken.sh': 'if then',
  });
  const bots = [join(folder, main), join(folder, 'broken.sh')];
  const { result } = await playBots(services, 'scriptbot', bots, oneRound);
  expect(result.players[0].status).toBe('ok');
  expect(result.players[1].problem).toMatchObject({
    reason: 'The bot does not compile.',
    stderr: expect.stringMatching(/^broken\.sh.*syntax error/i),
  });
  expect(await services.sandboxes.weakness('shell')).toEqual(
    await services.sandboxes.weakness('executable'),
  );
});

test('a compiled language is built again when its commands change', async (context) => {
  await skipWithout(context, 'c');
  const services = await freshServices();
  const { program } = await services.toolchains.require('c');
  const form = (word: string) => ({
    name: 'Old C',
    extensions: '.oc',
    build: `"${program}" -x c '-DWORD="${word}"' {sources} -o {output}`,
    run: '{output}',
  });
  const bot = scratchFile('bot.oc', '#include <stdio.h>\nint main() { puts(WORD); }');
  expect(await services.addedLanguages.save(form('PASS'), null)).toBeNull();
  const play = async () => statusesOf(await playBots(services, 'scriptbot', [bot, bot], oneRound));
  expect(await play()).toEqual(['ok', 'ok']);

  const { trials } = services.library;
  trials.save(trials.states()[0].versionId, null);
  await services.addedLanguages.save(form('NONSENSE'), 'old-c');
  expect(trials.states().map(({ outcome }) => outcome)).toEqual(['untried', 'untried']);
  expect(await play()).toEqual(['invalid', 'invalid']);
});

test('the bots of a removed language say what they need, and play when it is back', async () => {
  const services = await freshServices();
  await services.addedLanguages.save(shell, null);
  const [{ current }] = await addBots(services, 'scriptbot', [scratchFile('a.sh', 'echo PASS')]);
  services.addedLanguages.remove('shell');
  expect(await findObstacles(services, [current.id])).toMatchObject([
    { message: expect.stringMatching(/does not know the language "shell".*--add shell$/) },
  ]);
  await services.addedLanguages.save(shell, null);
  expect(await findObstacles(services, [current.id])).toEqual([]);

  await services.close();
  expect(languageIds()).not.toContain('shell');
});

test('each fault in a form is told at its field, and nothing is saved', async () => {
  const { addedLanguages } = await freshServices();
  const plainFile = scratchFile('tool', 'text');
  for (const [field, value, message] of [
    ['name', ' ', 'Give the language a name.'],
    ['name', 'python 3', 'is taken by Python 3.'],
    ['extensions', '.sh, *.PY', 'The extension .py is taken by Python 3.'],
    ['extensions', 'h', 'The extension .h is taken by C++.'],
    ['extensions', '.zip', 'does not take .zip files'],
    ['extensions', 'a/b', 'is not an extension'],
    ['build', 'no-such-tool {main}', 'The program no-such-tool was not found.'],
    ['build', `"${plainFile}" {main}`, 'is not a program that can be run.'],
    ['run', 'sh', 'must name the bot'],
    ['run', './bot {main}', 'Give the full path of ./bot'],
    ['run', '{output}', 'the build command must write {output}'],
    ['run', 'sh {sources}', 'Only the build command'],
  ]) {
    expect(await addedLanguages.save({ ...shell, [field]: value }, null)).toEqual({
      [field]: expect.stringContaining(message),
    });
  }
  expect(addedLanguages.list()).toEqual([]);
});
