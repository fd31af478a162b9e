import { isDeepStrictEqual } from 'node:util';
import { sum, valueFor } from '@shared/collections';
import { checkManifest } from '@shared/exports/tournament-file/check-manifest';
import {
  damaged,
  type Manifest,
  members,
  notATournament,
  type PackedVersion,
  parseManifest,
} from '@shared/exports/tournament-file/manifest';
import type { Game } from '@shared/games/game';
import { about } from '@shared/input-error';
import { quoted } from '@shared/words';
import { checkFiles } from '@main/features/entries/check-files';
import type { BotFile, BotSource } from '@main/files/bot-source';
import { sha256 } from '@main/files/hash';
import { unpackReplay } from '@main/files/replay-file';
import type { FinishedMatch } from '@main/store/match-store';
import { Archive } from './archive';
import { checkFileSize, checkManifestSize } from './file-limits';
import { stepThrough, type Transfer } from './transfer';

/** A tournament file that has been read and checked. All ids are the file's own. */
export interface UnpackedTournament {
  readonly manifest: Manifest;
  readonly sources: ReadonlyMap<number, BotSource>;
  readonly matches: ReadonlyMap<number, FinishedMatch>;
}

export async function unpackTournament(
  path: string,
  games: readonly Game[],
  transfer: Transfer,
): Promise<UnpackedTournament> {
  const archive = await Archive.open(path);
  try {
    const manifest = await readManifest(archive, games);
    const sources = await readSources(archive, manifest, transfer);
    return { manifest, sources, matches: await readMatches(archive, manifest, transfer) };
  } finally {
    archive.close();
  }
}

async function readManifest(archive: Archive, games: readonly Game[]): Promise<Manifest> {
  const size = archive.sizeOf(members.manifest);
  if (size === null) throw notATournament();
  checkManifestSize(size);
  const manifest = parseManifest(parseJson(await archive.read(members.manifest)), games);
  checkManifest(manifest);
  return manifest;
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw damaged(`${members.manifest} is not JSON`);
  }
}

async function readSources(archive: Archive, { entries }: Manifest, { signal }: Transfer) {
  // Versions share files in the zip, but each is laid out in full to be built.
  const files = entries.flatMap(({ versions }) => versions).flatMap((version) => version.files);
  checkFileSize(sum(files.map(({ hash }) => archive.sizeOf(members.botFile(hash)) ?? 0)));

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
  const files: BotFile[] = [];
  for (const { path, hash } of version.files) {
    const content = await archive.read(members.botFile(hash));
    if (sha256(content) !== hash) throw damaged(`${quoted(path)} has been altered`);
    files.push({ path, content });
  }
  checkFiles(files);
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
