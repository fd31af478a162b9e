import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { gamesResembled } from '@shared/games/game-tools';
import { builtInRules } from '@shared/games/rulebook';
import { formatsFor } from '@shared/tournament/formats/registry';
import { describe, expect, it } from 'vitest';
import { addHouseBots } from '@main/features/entries/house-bots';
import { startersOf } from '@main/features/entries/starters';
import { rulesPageOf } from '@main/features/games/rules-page';
import { gameResource } from '@main/files/installation';
import { findBoard } from '@renderer/viewer/boards/registry';
import { projectRoot } from '../../support/cli';
import { games } from '../../support/games';
import { freshServices, installation } from '../../support/services';
import { starterFile } from '../../support/starters';

const read = (path: string) => readFileSync(join(projectRoot, path), 'utf8');

describe.each(games.map((game) => [game.id, game] as const))('%s', (id, game) => {
  it('is described in plain JSON', () => {
    expect(JSON.parse(JSON.stringify(game))).toStrictEqual(game);
  });

  it('still has the rules of every version', () => {
    for (let version = 1; version <= game.rulesVersion; version++) {
      expect(builtInRules.find(id, version).game).toMatchObject({ id, rulesVersion: version });
    }
  });

  it('has a board', () => {
    expect(findBoard(game)).toHaveProperty('paint');
  });

  it('has a rules page, which the README lists', () => {
    expect(read(`docs/games/${id}.md`)).toMatch(new RegExp(`^# ${game.name}`));
    expect(read('README.md')).toContain(`(docs/games/${id}.md)`);
  });

  it('has pictures on its rules page, and sends the window each of them', async () => {
    const { text, pictures } = rulesPageOf((await freshServices()).library, game)!;
    const shown = [...text.matchAll(/!\[.+\]\((.+)\)/g)].map(([, path]) => path);
    expect(shown).not.toEqual([]);
    expect(new Set(Object.keys(pictures))).toEqual(new Set(shown));
  });

  it('has house bots enough for a tournament, and a format to hold it in', async () => {
    expect(addHouseBots(await freshServices(), id).length).toBeGreaterThanOrEqual(2);
    expect(formatsFor(game)).not.toEqual([]);
  });

  it('has starters, which only its own telltale recognises', async () => {
    const languages = startersOf(await freshServices(), game).map(({ language }) => language);
    expect(languages.toSorted()).toEqual(readdirSync(gameResource(installation, id, 'starters')));
    expect(languages).toEqual(expect.arrayContaining(['python3', 'javascript', 'java']));
    for (const language of languages) {
      const source = readFileSync(starterFile(id, language), 'utf8');
      const claimants = gamesResembled([source]).map((claimant) => claimant.id);
      expect(claimants, language).toEqual([id]);
    }
  });
});

function sourceFiles(): string[] {
  return ['main', 'renderer', 'shared', 'scripts']
    .flatMap((folder) =>
      readdirSync(join(projectRoot, folder), { recursive: true, withFileTypes: true }),
    )
    .filter((item) => item.isFile())
    .map((item) => relative(projectRoot, join(item.parentPath, item.name)).replaceAll(sep, '/'));
}

it('lets only the runner and playback touch rules, and only the catalogue list games', () => {
  const importersOf = (module: string) =>
    sourceFiles()
      .filter((path) => read(path).includes(`games/${module}'`))
      .toSorted();
  expect(importersOf('rulebook')).toEqual([
    'main/runner/engine/run-match.ts',
    'shared/replay/opening.ts',
    'shared/replay/playback.ts',
    'shared/show/reel-player.ts',
  ]);
  expect(importersOf('registry')).toEqual(['main/store/game-catalogue.ts']);
});

it('lets no feature or screen ask whether a game is a pack', () => {
  const mayAsk = [
    // Where packs are read, stored and shown as packs.
    'main/cli/choose-game.ts',
    'main/cli/game.ts',
    'main/cli/pack-version.ts',
    'main/features/games/',
    'main/store/game-catalogue.ts',
    'main/store/map-store.ts',
    'main/store/pack-store.ts',
    'renderer/screens/games/',
    'shared/games/',
    // Where a game's files, referee, rules and board are chosen.
    'main/play/game-files.ts',
    'main/play/prepare-referee.ts',
    'main/runner/',
    'renderer/viewer/boards/registry.ts',
    'shared/replay/',
    'shared/show/reel.ts',
    // Where a version of a pack is approved, blamed for a failure, or replaced by a mended one.
    'main/features/mending/',
    'main/features/trials/trial-queue.ts',
    'main/play/mended-terms.ts',
    'main/play/pack-approval.ts',
    'main/play/watch-referee.ts',
    'main/store/tournament-store.ts',
    'renderer/parts/approval/ApprovalDialog.tsx',
    // What carries a pack, or its frames, out of the library.
    'main/features/exports/pack-tournament.ts',
    'main/features/exports/unpack-tournament.ts',
    'main/features/exports/web-page.ts',
    'main/features/room/room-records.ts',
    'shared/exports/tournament-file/',
    'shared/room/visible-replay.ts',
  ];
  const asking = sourceFiles().filter((path) =>
    /\.pack\b|[{,] pack[, ][^=]*\} ?[=:]/.test(read(path)),
  );
  expect(asking.filter((path) => !mayAsk.some((home) => path.startsWith(home)))).toEqual([]);
  expect(asking).toContain('main/store/game-catalogue.ts');
});

it('names a game nowhere but in its own folders and the two registries', () => {
  const homes = ['shared/games', 'renderer/viewer/boards'];
  const files = sourceFiles().filter(
    (path) => !homes.some((home) => path === `${home}/registry.ts`),
  );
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
