import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeVersionCurrent } from '@main/features/entries/change-version';
import { SourceFollower } from '@main/features/lab/source-follower';
import { scratchFolder } from '../../../support/scratch';
import { addBots, freshServices } from '../../../support/services';

async function following(target: string) {
  const services = await freshServices();
  const { library } = services;
  const folder = scratchFolder({
    'bot/main.js': 'console.log(require("./move.js"))',
    'bot/move.js': 'module.exports = "PASS"',
  });
  const [{ id }] = await addBots(services, 'scriptbot', [join(folder, target)]);
  const follower = new SourceFollower(library);
  await follower.follow(id, join(folder, target));
  return {
    library,
    follower,
    at: (path: string) => join(folder, path),
    versions: () => library.entries.get(id).versionCount,
    settle: async (by = follower) => {
      await by.look();
      await by.look();
    },
  };
}

test.each(['bot', 'bot/main.js'])(
  'a burst of atomic saves under %s makes one version',
  async (target) => {
    const { follower, at, versions, settle } = await following(target);
    await settle();
    for (const distance of [1, 22, 333]) {
      writeFileSync(at('bot/.move.js.tmp'), `module.exports = "PUSH E ${distance}"`);
      renameSync(at('bot/.move.js.tmp'), at('bot/move.js'));
      await follower.look();
    }
    expect(versions()).toBe(1);
    expect(await follower.look()).toBe(true);
    writeFileSync(at('bot/main.js~'), 'an editor’s backup');
    await settle();
    expect(versions()).toBe(2);
  },
);

test('a source that goes missing says so, and is picked up again after a restart', async () => {
  const { library, at, versions, settle } = await following('bot');
  rmSync(at('bot'), { recursive: true });
  await settle();
  expect(library.followedSources.list()[0].problem).toContain(at('bot'));
  expect(versions()).toBe(1);

  mkdirSync(at('bot'));
  writeFileSync(at('bot/main.js'), 'console.log("PASS")');
  await settle(new SourceFollower(library));
  expect(library.followedSources.list()[0].problem).toBeNull();
  expect(versions()).toBe(2);
});

test('a source that goes back to an older version says so, and makes no version', async () => {
  const { library, follower, at, versions, settle } = await following('bot');
  writeFileSync(at('bot/move.js'), 'module.exports = "PUSH E"');
  await settle();
  writeFileSync(at('bot/move.js'), 'module.exports = "PASS"');
  await follower.look();
  expect(await follower.look()).toBe(true);
  expect([versions(), library.followedSources.list()[0].sameAsId]).toEqual([2, 1]);
});

test('an earlier version stays current until the source is changed, also after a restart', async () => {
  const { library, at, settle } = await following('bot');
  const state = () => [
    library.entries.get(1).current.number,
    library.followedSources.list()[0].sameAsId,
  ];
  writeFileSync(at('bot/move.js'), 'module.exports = "PUSH E"');
  await settle();
  makeVersionCurrent(library, 1);
  expect(state()).toEqual([1, 2]);
  await settle(new SourceFollower(library));
  expect(state()).toEqual([1, 2]);
  writeFileSync(at('bot/move.js'), 'module.exports = "PUSH NE"');
  await settle();
  expect(state()).toEqual([3, null]);
});
