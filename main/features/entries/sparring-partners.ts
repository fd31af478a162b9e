import type { Game } from '@shared/games/game';
import { hashOf } from '@main/files/bot-source';
import type { PlayServices } from '@main/play/play-services';
import type { MatchJob } from '@main/runner/engine/match-job';
import { houseBotsOf } from './house-bots';

/**
 * The game's first house bot, built from its files so that it never joins the entries unasked.
 * Null for a game that has none.
 */
export async function sparringPartner(
  services: PlayServices,
  game: Game,
): Promise<MatchJob['bots'][number] | null> {
  const [bot] = houseBotsOf(services, game);
  if (!bot) return null;
  const { name, author, source } = bot;
  const build = await services.builder.buildFiles(game, source);
  return { name, author, language: source.language, hash: hashOf(source), build };
}
