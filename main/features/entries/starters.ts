import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import type { Language } from '@shared/languages';
import { gameResource, type Installation } from '@main/files/installation';
import { listFolder } from '@main/files/list-folder';
import { runtimeOf, runtimes } from '@main/runner/languages/registry';

export function starterLanguages(installation: Installation, game: string): Language[] {
  const folders = listFolder(gameResource(installation, game, 'starters'));
  return runtimes.map(({ id }) => id).filter((id) => folders.includes(id));
}

/** A starter bot is one commented file. */
export function starterFile(installation: Installation, game: string, language: Language): string {
  const folder = gameResource(installation, game, 'starters', language);
  const [name] = listFolder(folder);
  if (!name) throw new InputError(`This game has no starter bot in ${runtimeOf(language).name}.`);
  return join(folder, name);
}
