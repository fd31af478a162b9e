import { join } from 'node:path';
import { onTestFinished, type TestContext } from 'vitest';
import { type Language, languageNames } from '@shared/languages';
import { readBots, saveSubmissions } from '../../main/entries/add-entries';
import { unpackReplay } from '../../main/files/replay-file';
import { installationAt } from '../../main/installation';
import { orderMatch, playQuickMatch } from '../../main/matches/quick-match';
import { Toolchains } from '../../main/runtimes/toolchains';
import { openServices, type Services } from '../../main/services';
import { projectRoot } from './cli';
import { scratchFolder } from './scratch';

export const installation = installationAt(projectRoot);

/** Real services on an empty library that lasts one test. */
export async function freshServices(jobs?: number): Promise<Services> {
  const services = await openServices(installation, join(scratchFolder(), 'library'), jobs);
  onTestFinished(() => services.close());
  return services;
}

const installed = new Toolchains({ get: () => null, set() {} });

/** Skips a test, saying why, on a computer that lacks one of its languages. */
export async function skipWithout(context: TestContext, ...needed: Language[]): Promise<void> {
  for (const language of needed) {
    context.skip(!(await installed.find(language)), `${languageNames[language]} is not installed`);
  }
}

export async function addBots(services: Services, game: string, paths: string[]) {
  const { submissions, refused } = await readBots(paths);
  if (refused.length > 0) throw new Error(refused.join('\n'));
  return saveSubmissions(services.library, game, submissions).map(({ entry }) => entry);
}

export async function orderBots(services: Services, game: string, paths: string[], request = {}) {
  const entries = await addBots(services, game, paths);
  return orderMatch(services.library, {
    game,
    versionIds: entries.map(({ current }) => current.id),
    mapVersionId: null,
    seed: '1',
    settings: {},
    timeLimitMs: null,
    ...request,
  });
}

/** Plays the bots at these paths in real processes, and returns the replay as it was saved. */
export async function playBots(services: Services, game: string, paths: string[], request = {}) {
  const order = await orderBots(services, game, paths, request);
  const id = await playQuickMatch(services, order, 'test', new AbortController().signal);
  return unpackReplay(services.library.matches.packedReplay(id));
}
