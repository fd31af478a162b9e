import { setImmediate as breathe } from 'node:timers/promises';
import type { SourceFile } from '@shared/games/kit';
import { findAlike, type Fingerprints, fingerprintsOf } from '@shared/grading/likeness';
import { isCode } from '@shared/grading/tokens';
import type { BotFile } from '../entries/bot-source';
import { readFolder } from '../entries/read-folder';
import { listFolder } from '../files/list-folder';
import { gameResource } from '../installation';
import type { Services } from '../services';
import { fileText } from '../trials/file-text';

/** Submissions that did not build are compared too. */
export async function alikeSources({ library, installation }: Services, id: number) {
  const { game, groups } = library.gradings.get(id);
  const present = listFolder(gameResource(installation, game));
  const courseFiles: BotFile[] = [];
  for (const folder of ['kits', 'starters'].filter((name) => present.includes(name)))
    courseFiles.push(...(await readFolder(gameResource(installation, game, folder))));

  const submissions = new Map<number, Fingerprints>();
  for (const { id: groupId, versionId } of groups) {
    if (versionId === null) continue;
    submissions.set(groupId, fingerprintsOf(codeAmong(library.entries.files(versionId))));
    await breathe();
  }
  return findAlike(submissions, codeAmong(courseFiles));
}

function codeAmong(files: readonly BotFile[]): SourceFile[] {
  return files
    .filter(({ path }) => isCode(path))
    .map(({ path, content }) => ({ path, text: fileText(content).text ?? '' }));
}
