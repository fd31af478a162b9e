import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '@shared/languages';
import { saveStarter, starterIn, starterName } from '@main/features/entries/starters';
import { gameResource } from '@main/files/installation';
import { runtimes } from '@main/runner/languages/registry';
import type { Services } from '@main/services';
import { scratchFolder } from './scratch';
import { installation, playBots } from './services';

/** The path of a built-in game's starter bot. */
export function starterFile(game: string, language: Language): string {
  const folder = gameResource(installation, game, 'starters', language);
  return join(folder, readdirSync(folder)[0]!);
}

const shortMatches = {
  scriptbot: { seats: 2, settings: { rounds: 2 } },
  battleai: { seats: 2, settings: {} },
  'spider-attack': { seats: 2, settings: {} },
  'synchro-donjon': { seats: 1, settings: { boards: 2 } },
  'light-trails': { seats: 2, settings: {} },
  'comet-race': { seats: 2, settings: { laps: 1, gates: 3 } },
};

export const gamesWithStarters = Object.keys(shortMatches) as (keyof typeof shortMatches)[];

export const starterLanguages = runtimes.map(({ id }) => id).filter((id) => id !== 'executable');

/** Saves a starter as the window would, and gives its path. */
export async function savedStarter(services: Services, game: string, language: Language) {
  const starter = starterIn(services, services.library.games.get(game), language);
  const path = join(scratchFolder(), starterName(starter));
  await saveStarter(starter, path);
  return path;
}

/** A game's starters share one strategy, so each should play just as JavaScript's does. */
export async function playStarter(
  services: Services,
  game: keyof typeof shortMatches,
  language: Language,
) {
  const { seats, settings } = shortMatches[game];
  const reference = await savedStarter(services, game, 'javascript');
  const play = async (first: string) => {
    const paths = [first, reference].slice(0, seats);
    const terms = { settings, timeLimitMs: 10_000 };
    const { bots, result, steps } = await playBots(services, game, paths, terms);
    const replies = steps.flat().map(({ lines }) => lines);
    return { language: bots[0]!.language, status: result.players[0]!.status, replies };
  };
  return {
    played: await play(await savedStarter(services, game, language)),
    expected: { ...(await play(reference)), language, status: 'ok' },
  };
}
