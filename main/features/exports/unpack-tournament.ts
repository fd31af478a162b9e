import { isDeepStrictEqual } from 'node:util';
import { sum, valueFor } from '@shared/collections';
import { checkManifest } from '@shared/exports/tournament-file/check-manifest';
import {
  damaged,
  type Manifest,
  members,
  notATournament,
  type PackedVersion,
  type ParsedManifest,
  parseManifest,
  unknownHere,
} from '@shared/exports/tournament-file/manifest';
import { about } from '@shared/input-error';
import { quoted } from '@shared/words';
import { checkFiles } from '@main/features/entries/check-files';
import { packFromFiles } from '@main/features/games/pack-from-files';
import type { BotFile, BotSource } from '@main/files/bot-source';
import { sha256 } from '@main/files/hash';
import type { PackSource } from '@main/files/pack-source';
import { unpackReplay } from '@main/files/replay-file';
import { ownGames } from '@main/store/game-catalogue';
import type { FinishedMatch } from '@main/store/match-store';
import { Archive } from './archive';
import { checkFileSize, checkManifestSize } from './file-limits';
import { stepThrough, type Transfer } from './transfer';

/** A tournament file that has been read and checked. All ids are the file's own. */
export interface UnpackedTournament {
  readonly manifest: Manifest;
  /** In the order of the manifest's. */
  readonly packs: readonly PackSource[];
  readonly sources: ReadonlyMap<number, BotSource>;
  readonly matches: ReadonlyMap<number, FinishedMatch>;
}

export async function unpackTournament(
  path: string,
  transfer: Transfer,
): Promise<UnpackedTournament> {
  const archive = await Archive.open(path);
  try {
    const parsed = await readManifest(archive);
    checkUnpackedSize(archive, parsed);
    const packs = await readPacks(archive, parsed);
    const game = packs[0]?.game ?? ownGames.find(({ id }) => id === parsed.plan.game);
    if (!game) throw unknownHere('game', parsed.plan.game);
    const manifest = { ...parsed, plan: { ...parsed.plan, game } };
    checkManifest(manifest);
    const sources = await readSources(archive, manifest, transfer);
    return { manifest, packs, sources, matches: await readMatches(archive, manifest, transfer) };
  } finally {
    archive.close();
  }
}

async function readManifest(archive: Archive): Promise<ParsedManifest> {
  const size = archive.sizeOf(members.manifest);
  if (size === null) throw notATournament();
  checkManifestSize(size);
  return parseManifest(parseJson(await archive.read(members.manifest)));
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw damaged(`${members.manifest} is not JSON`);
  }
}

/** Versions share files in the zip, but each is laid out in full to be built. */
function checkUnpackedSize(archive: Archive, { entries, packs }: ParsedManifest): void {
  const all = [...entries.flatMap(({ versions }) => versions), ...packs];
  const files = all.flatMap((version) => version.files);
  checkFileSize(sum(files.map(({ hash }) => archive.sizeOf(members.file(hash)) ?? 0)));
}

/** A pack is only read. Nothing of it is built or run. */
async function readPacks(archive: Archive, { packs, plan }: ParsedManifest) {
  const sources: PackSource[] = [];
  for (const { hash, files } of packs) {
    try {
      const source = packFromFiles(await readFiles(archive, files));
      if (source.game.id !== plan.game || source.game.pack?.hash !== hash)
        throw damaged('its pack is not the one that it names');
      sources.push(source);
    } catch (error) {
      throw about(`The game ${quoted(plan.game)}`, error);
    }
  }
  return sources;
}

async function readFiles(archive: Archive, listed: PackedVersion['files']): Promise<BotFile[]> {
  const files: BotFile[] = [];
  for (const { path, hash } of listed) {
    const content = await archive.read(members.file(hash));
    if (sha256(content) !== hash) throw damaged(`${quoted(path)} has been altered`);
    files.push({ path, content });
  }
  checkFiles(files);
  return files;
}

async function readSources(archive: Archive, { entries }: Manifest, { signal }: Transfer) {
  const sources = new Map<number, BotSource>();
  for (const { name, versions } of entries) {
    for (const version of versions) {
      signal?.throwIfAborted();
      try {
        sources.set(version.id, await readSource(archive, version));
      } catch (error) {
        throw about(`The bot ${quoted(name)}`, error);
      }
    }
  }
  return sources;
}

async function readSource(archive: Archive, version: PackedVersion): Promise<BotSource> {
  // A language is only named. Where this library lacks it, the bot is kept but cannot play.
  const { language, mainFile } = version;
  const files = await readFiles(archive, version.files);
  if (!files.some(({ path }) => path === mainFile)) throw damaged(`${quoted(mainFile)} is missing`);
  return { language, mainFile, files };
}

async function readMatches(archive: Archive, manifest: Manifest, transfer: Transfer) {
  const listed = new Map(manifest.matches.map(({ id, ...match }) => [id, match]));
  const results = manifest.log.filter((entry) => entry.type === 'result');
  const matches = new Map<number, FinishedMatch>();
  for await (const { matchId, result } of stepThrough(results, transfer)) {
    const name = members.replay(matchId);
    const packedReplay = await archive.read(name);
    const match = valueFor(listed, matchId);
    const replay = readReplay(name, packedReplay);
    const agrees =
      // Recorded frames would take the place of a built-in game's rules.
      Boolean(replay.pack) === Boolean(manifest.plan.game.pack) &&
      [replay.game, result.game].every((game) => game === manifest.plan.game.id) &&
      [replay.bots, match.versionIds].every(({ length }) => length === result.players.length) &&
      isDeepStrictEqual(replay.result, result);
    if (!agrees) throw damaged(`${name} does not agree with the result in the log`);
    matches.set(matchId, { ...match, result, packedReplay });
  }
  return matches;
}

function readReplay(name: string, packed: Uint8Array) {
  try {
    return unpackReplay(packed);
  } catch (error) {
    throw about(name, error);
  }
}
