import type { Game, Pack } from '@shared/games/game';
import type { Language } from '@shared/languages';
import type { Obstacle } from '@shared/records/entries';
import { languageName, runtimeOfSource } from '@main/runner/languages/registry';
import type { Library } from '@main/store/library';
import { findObstacles } from './obstacles';
import type { PlayServices } from './play-services';

/** Every match asks, and a pack's files can be large. */
const knownLanguages = new WeakMap<Pack, readonly Language[]>();

/**
 * Empty unless this version of a pack has code that would run with no sandbox and no approval.
 * For a version that is not stored, give the `languages` of its code.
 */
export async function packObstacles(
  { library, approvals }: Pick<PlayServices, 'library' | 'approvals'>,
  game: Game,
  languages?: readonly Language[],
): Promise<Obstacle[]> {
  const { name, pack } = game;
  if (!pack || isTrusted(library, game.id, pack)) return [];
  for (const language of languages ?? packLanguages(library, game)) {
    if (!(await approvals.isNeededFor(language))) continue;
    const [sandbox] = await approvals.describeSandboxes([language]);
    const message = `The referee and house bots of ${name} run only once you have approved this version of the game, because ${languageName(language)} is not sandboxed. ${sandbox?.weakness ?? ''}`;
    return [{ message: message.trim(), entries: [], packToApprove: { name, hash: pack.hash } }];
  }
  return [];
}

/** The versions' own, and those of their pack: the version with this hash, or else the newest. */
export async function findAllObstacles(
  services: PlayServices,
  versionIds: readonly number[],
  packHash?: string,
): Promise<Obstacle[]> {
  const { games, entries } = services.library;
  const owners = versionIds.slice(0, 1).map((id) => entries.ownerOf(id));
  const [game] = packHash
    ? [games.version(packHash)]
    : owners.map((owner) => games.get(owner.game));
  const ofPack = game ? await packObstacles(services, game) : [];
  return [...ofPack, ...(await findObstacles(services, versionIds))];
}

export function isApprovedPack({ trials }: Library, { pack }: Game): boolean {
  return pack !== undefined && trials.isPackApproved(pack.hash);
}

function isTrusted({ games, trials }: Library, id: string, { hash }: Pack): boolean {
  const current = games.pack(id);
  const isShipped = current?.origin === 'shipped' && current.hash === hash;
  return isShipped || trials.isPackApproved(hash);
}

/** One for a pack, and none for a built-in game. */
export function refereeLanguages({ games }: Library, game: Game): Language[] {
  return game.pack ? [games.refereeOf(game).language] : [];
}

/** Those of the referee and the house bots. A built-in game has none. */
export function packLanguages({ games }: Library, game: Game): readonly Language[] {
  const { pack } = game;
  if (!pack) return [];
  const known = knownLanguages.get(pack);
  if (known) return known;
  const house = games.files(game, 'house/').flatMap(({ path }) => runtimeOfSource(path)?.id ?? []);
  const languages = [...new Set([games.refereeOf(game).language, ...house])];
  knownLanguages.set(pack, languages);
  return languages;
}
