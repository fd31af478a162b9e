import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { games } from '@shared/games/registry';
import { formatsFor } from '@shared/tournament/formats/registry';
import { describe, expect, it } from 'vitest';
import { addHouseBots } from '@main/features/entries/house-bots';
import { starterFile, starterLanguages } from '@main/features/entries/starters';
import { findBoard } from '@renderer/viewer/boards/registry';
import { projectRoot } from '../../support/cli';
import { freshServices, installation } from '../../support/services';

const read = (path: string) => readFileSync(join(projectRoot, path), 'utf8');

describe.each(games.map((game) => [game.id, game] as const))('%s', (id, game) => {
  it('has a board', () => {
    expect(findBoard(id)).toHaveProperty('paint');
  });

  it('has a rules page, which the README lists', () => {
    expect(read(`docs/games/${id}.md`)).toMatch(new RegExp(`^# ${game.name}`));
    expect(read('README.md')).toContain(`(docs/games/${id}.md)`);
  });

  it('has house bots enough for a tournament, and a format to hold it in', async () => {
    expect(addHouseBots(await freshServices(), id).length).toBeGreaterThanOrEqual(2);
    expect(formatsFor(game)).not.toEqual([]);
  });

  it('has starters, which only its own telltale recognises', () => {
    const languages = starterLanguages(installation, id);
    expect(languages).toEqual(expect.arrayContaining(['python3', 'javascript', 'java']));
    for (const language of languages) {
      const source = readFileSync(starterFile(installation, id, language), 'utf8');
      const claimants = games.filter(({ telltale }) => telltale.test(source));
      expect(
        claimants.map((claimant) => claimant.id),
        language,
      ).toEqual([id]);
    }
  });
});

it('names a game nowhere but in its own folders and the two registries', () => {
  const homes = ['shared/games', 'renderer/viewer/boards'];
  const files = ['main', 'renderer', 'shared', 'scripts']
    .flatMap((folder) =>
      readdirSync(join(projectRoot, folder), { recursive: true, withFileTypes: true }),
    )
    .filter((item) => item.isFile())
    .map((item) => relative(projectRoot, join(item.parentPath, item.name)).replaceAll(sep, '/'))
    .filter((path) => !homes.some((home) => path === `${home}/registry.ts`));
  expect(files.length).toBeGreaterThan(100);

  const mentions = games.flatMap(({ id }) => {
    // Also as an identifier or a title: "two-words", "twoWords", "Two Words".
    const name = new RegExp(id.replaceAll('-', '[-_ ]?'), 'i');
    return files
      .filter((path) => !homes.some((home) => path.startsWith(`${home}/${id}/`)))
      .filter((path) => name.test(path) || name.test(read(path)))
      .map((path) => `${path} names ${id}`);
  });
  expect(mentions).toEqual([]);
});
