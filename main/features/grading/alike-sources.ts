import { setImmediate as breathe } from 'node:timers/promises';
import { findAlike, type Fingerprints, fingerprintsOf } from '@shared/grading/likeness';
import type { CodeFile } from '@shared/grading/tokens';
import type { BotFile } from '@main/files/bot-source';
import { fileText } from '@main/files/file-text';
import { gameFiles } from '@main/play/game-files';
import type { PlayServices } from '@main/play/play-services';
import { runtimeForReading } from '@main/runner/languages/registry';

/** Submissions that did not build are compared too. */
export async function alikeSources(services: PlayServices, id: number) {
  const { library } = services;
  const { game, groups } = library.gradings.get(id);
  const courseFiles = [
    ...gameFiles(services, game, 'kits'),
    ...gameFiles(services, game, 'starters'),
  ];

  const submissions = new Map<number, Fingerprints>();
  for (const { id: groupId, versionId } of groups) {
    if (versionId === null) continue;
    submissions.set(groupId, fingerprintsOf(codeAmong(library.entries.files(versionId))));
    await breathe();
  }
  return findAlike(submissions, codeAmong(courseFiles));
}

function codeAmong(files: readonly BotFile[]): CodeFile[] {
  return files.flatMap(({ path, content }) => {
    const syntax = runtimeForReading(path)?.syntax;
    return syntax ? { path, syntax, text: fileText(content).text ?? '' } : [];
  });
}
