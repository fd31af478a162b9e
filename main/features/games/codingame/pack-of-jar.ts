import { leagueSetting } from '@shared/games/packs/describe-pack';
import { manifestFile } from '@shared/games/packs/manifest';
import { InputError } from '@shared/input-error';
import { capitalised, listed } from '@shared/words';
import type { Intake } from '@main/features/entries/intake';
import { type Item, stemOf } from '@main/features/entries/item';
import { listZip } from '@main/features/entries/zip-items';
import type { BotFile } from '@main/files/bot-source';
import { withUserPath } from '@main/files/file-errors';
import { isJarName } from '@main/runner/build/build-jar';
import { runtimeOfSource } from '@main/runner/languages/registry';
import { ownGames } from '@main/store/game-catalogue';
import { type Config, configFiles, readConfig } from './config';
import { holdsEngine, holdsGame, requireEngine } from './jar';

const assumedSeats = { min: 2, max: 2 };

/** Whether these are a folder with a referee's jar, or the project that builds one. */
export async function isCodinGameFolder(items: readonly Item[]): Promise<boolean> {
  if (items.some(({ name }) => isJarName(name))) return true;
  const config = items.find(({ name }) => name === 'config');
  return (
    config?.kind === 'folder' && (await config.list()).some(({ name }) => name === 'config.ini')
  );
}

/**
 * Makes an ordinary pack's files from a CodinGame referee's: its jars, `config` and starters.
 * `notes` says what was assumed or left out.
 */
export async function packOfJar(
  root: Item,
  intake: Intake,
): Promise<{ files: BotFile[]; notes: string[] }> {
  const items = root.kind === 'file' ? [root] : await root.list();
  const { main, jars } = await findJars(items);
  const inJar = () => listZip(Buffer.from(main.content), intake, 1);
  const hasConfig = items.some(({ name }) => name === 'config');
  const config = readConfig(
    await filesIn(hasConfig ? items : await inJar(), 'config', (path) => configFiles.test(path)),
  );

  const { id, name } = namesOf(stemOf(root), config.title);
  const notes = notesOn(config);
  const manifest = {
    id,
    name,
    summary: 'A CodinGame game, played by its own referee.',
    seats: config.seats ?? assumedSeats,
    referee: main.path,
    settings: [leagueSetting(config.league)],
    vocabulary: { ranking: 'Highest score.' },
  };
  const starters = await filesIn(items, 'starterAIs', (path) => !!runtimeOfSource(path));
  // The notes stay on the rules page, for whoever wonders later.
  const rules = [...notes.map((note) => `> ${note}`), config.rules].join('\n\n').trim();
  const text = (path: string, content: string) => ({ path, content: Buffer.from(`${content}\n`) });
  const files = [
    text(manifestFile, JSON.stringify(manifest, null, 2)),
    ...(rules ? [text('rules.md', `# ${name}\n\n${rules}`)] : []),
    ...jars,
    ...config.bosses,
    ...starters.map(({ path, content }) => ({ path: `starters/${path}`, content })),
  ];
  return { files, notes };
}

/** Those in the folder and its `lib`, or else the whole one that Maven left in `target`. */
async function findJars(items: readonly Item[]): Promise<{ main: BotFile; jars: BotFile[] }> {
  const isLoose = (path: string) => isJarName(path) && !path.includes('/');
  const own = await filesAmong(
    items.filter(({ name }) => isJarName(name)),
    isLoose,
  );
  const built = own.length > 0 ? [] : await filesIn(items, 'target', isLoose);
  const loose = built.some(holdsEngine) ? built.filter(holdsEngine) : [...own, ...built];
  const libraries = await filesIn(items, 'lib', isLoose);
  const games = loose.filter(holdsGame);
  const [main = loose[0], second] = games.length > 0 ? games : loose.filter(holdsEngine);
  if (!main) {
    throw new InputError(
      'This is a CodinGame project with no jar. Build its referee as a jar with its dependencies, and put the jar beside config/.',
    );
  }
  if (second) {
    const names = listed([main.path, second.path]);
    throw new InputError(`${names} are both referees. Leave one of them in the folder.`);
  }
  const jars = [...loose, ...libraries.map((jar) => ({ ...jar, path: `lib/${jar.path}` }))];
  requireEngine(main, jars);
  return { main, jars };
}

/** The wanted files of the folder with this name, by their paths from there. */
async function filesIn(items: readonly Item[], name: string, isWanted: (path: string) => boolean) {
  const folder = items.find((item) => item.name === name);
  return folder?.kind === 'folder' ? filesAmong(await folder.list(), isWanted) : [];
}

async function filesAmong(
  items: readonly Item[],
  isWanted: (path: string) => boolean,
  prefix = '',
): Promise<BotFile[]> {
  const files: BotFile[] = [];
  for (const item of items) {
    const path = prefix + item.name;
    if (item.kind === 'folder')
      files.push(...(await filesAmong(await item.list(), isWanted, `${path}/`)));
    else if (isWanted(path)) files.push({ path, content: await withUserPath(path, item.read) });
  }
  return files;
}

/** `spring-2021-1.0-SNAPSHOT` is "Spring 2021". */
function namesOf(stem: string, title: string | undefined): { id: string; name: string } {
  const wordsOf = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const bare = stem.replace(/-(\d+\.\d.*|jar-with-dependencies)$/, '');
  const words = wordsOf(bare.replace(/(?<=\p{Ll})(?=\p{Lu}|\d{4})/gu, ' '));
  const name = (title ?? words.map(capitalised).join(' ')).slice(0, 100) || 'Referee';
  const idWords = wordsOf(/^(referee|game)?$/i.test(bare) ? name : bare);
  const id = idWords.join('-').toLowerCase().slice(0, 50) || 'referee';
  return { id: ownGames.some((game) => game.id === id) ? `${id}-codingame` : id, name };
}

function notesOn({ seats, league, unusableBosses }: Config): string[] {
  const notes: string[] = [];
  if (!seats) {
    notes.push(
      `No config/config.ini gives its seats, so it is taken to have ${assumedSeats.max}. To change that, add a folder that has the jar and config/.`,
    );
    if (!league)
      notes.push('Its leagues are not known, so league 1 is played unless you set another.');
  }
  if (unusableBosses.length > 0)
    notes.push(`Ringside does not run the language of ${listed(unusableBosses)}.`);
  return notes;
}
