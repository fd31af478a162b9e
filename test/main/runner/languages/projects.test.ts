import { join } from 'node:path';
import { expect, test } from 'vitest';
import { needsPackage } from '@main/runner/languages/remedies';
import { setVariable } from '../../../support/environment';
import { sharedRunner } from '../../../support/runner';
import { scratchFile, scratchFolder } from '../../../support/scratch';
import { freshServices, playBots, skipWithout } from '../../../support/services';
import { crashes, needs, projects } from './project-bots';

const runner = sharedRunner();

async function play(path: string, services = runner.services) {
  const replay = await playBots(services, 'scriptbot', [path, path], { settings: { rounds: 1 } });
  return { language: replay.bots[0].language, ...replay.result.players[0] };
}

test.for(projects)('%s with %s plays', async ([language, , files, only = ''], context) => {
  await skipWithout(context, language);
  const player = await play(join(scratchFolder(files), only));
  expect([player.language, player.problem ?? player.status]).toEqual([language, 'ok']);
});

test.for(crashes)(
  'a trace in %s names the author’s lines, and none of the host’s (%#)',
  async ([language, files, places], context) => {
    await skipWithout(context, language);
    const { stderr } = (await play(scratchFolder(files))).problem;
    for (const place of places) expect(stderr).toContain(place);
    expect(stderr).not.toMatch(/host|\.cjs|ringside:|bundle\.js|start-package|reflect/i);
  },
);

test.for(needs)('%s names the missing package %s', async ([language, name, files], context) => {
  await skipWithout(context, language);
  expect((await play(scratchFolder(files))).problem.reason).toBe(needsPackage(name));
});

test('even with no sandbox, an import finds no file outside the bot', async () => {
  setVariable('RINGSIDE_SANDBOX', 'off');
  const services = await freshServices();
  const outside = scratchFile('word.js', 'export const word = "PASS";');
  const paths = JSON.stringify({ compilerOptions: { paths: { word: [outside] } } });
  for (const request of [outside, `${'../'.repeat(20)}${outside}`, 'word']) {
    const main = `import { word } from ${JSON.stringify(request)}; console.log(word);`;
    const { problem } = await play(
      scratchFolder({ 'main.ts': main, 'tsconfig.json': paths }),
      services,
    );
    expect(problem.stderr).toContain('main.ts:1: error: Cannot find module');
  }
});
