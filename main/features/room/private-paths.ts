import { realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname } from 'node:path';
import type { Language } from '@shared/languages';
import { pathHider } from '@shared/room/hide-paths';
import type { PlayServices } from '@main/play/play-services';

/** Hides the folders that Ringside, or a bot in one of these languages, could name. */
export async function hiderOfPaths(
  { library, installation, toolchains }: PlayServices,
  languages: readonly Language[],
): Promise<(text: string) => string> {
  const found = await Promise.all([...new Set(languages)].map((id) => toolchains.find(id)));
  return pathHider([
    library.folder,
    realpathSync(library.folder),
    dirname(installation.resources),
    homedir(),
    tmpdir(),
    ...found.flatMap((tools) => (tools ? [dirname(tools.program), ...tools.parts] : [])),
  ]);
}
