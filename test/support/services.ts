import { join } from 'node:path';
import { onTestFinished, type TestContext } from 'vitest';
import type { Language } from '@shared/languages';
import { readBots, saveSubmissions } from '@main/features/entries/add-entries';
import { addHouseBots } from '@main/features/entries/house-bots';
import { orderMatch, playQuickMatch } from '@main/features/matches/quick-match';
import { installationAt } from '@main/files/installation';
import { unpackReplay } from '@main/files/replay-file';
import type { JobEvent } from '@main/play/job-events';
import { languageName } from '@main/runner/languages/registry';
import { Toolchains } from '@main/runner/languages/toolchains';
import { openServices, type Services } from '@main/services';
import { projectRoot } from './cli';
import { scratchFolder } from './scratch';

export const installation = installationAt(projectRoot);

/** Real services on an empty library that lasts one test. Unsandboxed bots wait for approval. */
export async function guardedServices(cores?: number): Promise<Services> {
  const services = await openServices(installation, join(scratchFolder(), 'library'), cores);
  onTestFinished(() => services.close());
  return services;
}

/** As `guardedServices`, but a test's bots also run on a computer that has no sandbox. */
export async function freshServices(cores?: number): Promise<Services> {
  const services = await guardedServices(cores);
  services.approvals.waive();
  return services;
}

/** Hears of each of the jobs' events of one type, until the test ends. */
export function onJobEvent<Type extends JobEvent['type']>(
  { jobs }: Services,
  type: Type,
  listener: (event: Extract<JobEvent, { type: Type }>) => unknown,
): () => void {
  const unsubscribe = jobs.subscribe((event) => {
    if (event.type === type) listener(event as Extract<JobEvent, { type: Type }>);
  });
  onTestFinished(unsubscribe);
  return unsubscribe;
}

const installed = new Toolchains({ get: () => null, set() {} });

/** Skips a test, saying why, on a computer that lacks one of its languages. */
export async function skipWithout(context: TestContext, ...needed: Language[]): Promise<void> {
  for (const language of needed) {
    context.skip(!(await installed.find(language)), `${languageName(language)} is not installed`);
  }
}

export async function addBots(services: Services, game: string, paths: string[]) {
  const { submissions, refused } = await readBots(paths);
  if (refused.length > 0) throw new Error(refused.join('\n'));
  return saveSubmissions(services.library, game, submissions).map(({ entry }) => entry);
}

function orderVersions({ library }: Services, game: string, versionIds: number[], request: object) {
  const terms = { mapVersionId: null, seed: '1', settings: {}, timeLimitMs: null };
  return orderMatch(library, { game, versionIds, ...terms, ...request });
}

export async function orderBots(services: Services, game: string, paths: string[], request = {}) {
  const entries = await addBots(services, game, paths);
  return orderVersions(
    services,
    game,
    entries.map(({ current }) => current.id),
    request,
  );
}

async function play(services: Services, order: ReturnType<typeof orderMatch>) {
  const id = await playQuickMatch(services, order);
  return unpackReplay(services.library.matches.packedReplay(id));
}

/** Plays the bots at these paths in real processes, and returns the replay as it was saved. */
export async function playBots(services: Services, game: string, paths: string[], request = {}) {
  return play(services, await orderBots(services, game, paths, request));
}

/** As `playBots`, with the house bots of these names. */
export function playHouseBots(services: Services, game: string, names: string[], request = {}) {
  const house = addHouseBots(services, game);
  const versionIds = names.map((name) => house.find((entry) => entry.name === name)!.current.id);
  return play(services, orderVersions(services, game, versionIds, request));
}
