import type { RoomGuide, SourceText } from '@shared/room/api';
import { startersOf } from '@main/features/entries/starters';
import { rulesPageOf } from '@main/features/games/rules-page';
import type { BotSource } from '@main/files/bot-source';
import { fileText } from '@main/files/file-text';
import { describeLanguages } from '@main/runner/languages/registry';
import type { Arena } from './arena';
import type { Night } from './night';

export async function guideOf({ services, game, record }: Night, arena: Arena): Promise<RoomGuide> {
  const known = describeLanguages();
  const found = await Promise.all(known.map(({ id }) => services.toolchains.find(id)));
  const languages = known.filter((_, index) => found[index]);
  return {
    game,
    rules: rulesPageOf(services.library, game),
    settings: record.settings,
    timeLimitMs: record.timeLimitMs,
    maps: arena.maps.map(({ name, text }) => ({ name, text })),
    languages,
    starters: startersOf(services, game)
      .filter(({ language }) => languages.some(({ id }) => id === language))
      .map(sourceText),
  };
}

export function sourceText({ language, mainFile, files }: BotSource): SourceText {
  return {
    language,
    mainFile,
    files: files.map(({ path, content }) => ({ path, ...fileText(content) })),
  };
}
