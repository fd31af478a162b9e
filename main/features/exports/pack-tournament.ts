import { Readable } from 'node:stream';
import { stored } from '@shared/games/game';
import { ZipFile } from 'yazl';
import { itemAt, sum } from '@shared/collections';
import { type Manifest, members, tournamentFormat } from '@shared/exports/tournament-file/manifest';
import { idsIn, packHashesIn } from '@shared/exports/tournament-file/remap-ids';
import { InputError } from '@shared/input-error';
import type { TournamentDetail } from '@shared/tournament/followed-tournament';
import { sha256 } from '@main/files/hash';
import type { Library } from '@main/store/library';
import { checkFileSize, checkManifestSize, checkMemberCount } from './file-limits';
import type { Transfer } from './transfer';

/** The bytes of a tournament file. Only one member is held in memory at a time. */
export async function* packTournament(
  library: Library,
  tournament: TournamentDetail,
  { onProgress }: Transfer,
): AsyncGenerator<Uint8Array> {
  if (tournament.isShowUnderWay)
    throw new InputError('A tournament file holds every result. End the show first.');
  const manifest = manifestOf(library, tournament);
  const { packs, ...common } = manifest;
  const written = { ...common, ...(packs.length > 0 && { packs }), plan: stored(manifest.plan) };
  const json = Buffer.from(JSON.stringify(written));
  const versions = manifest.entries.flatMap((entry) => entry.versions);
  const readers = new Map<string, () => Uint8Array>([[members.manifest, () => json]]);
  for (const { id, files } of versions) {
    for (const { path, hash } of files)
      readers.set(members.file(hash), () => library.entries.fileContent(id, path));
  }
  for (const { hash: packHash, files } of packs) {
    const game = library.games.version(packHash);
    for (const { path, hash } of files) {
      // A path comes before any that it is the beginning of.
      readers.set(members.file(hash), () => itemAt(library.games.files(game, path), 0).content);
    }
  }
  for (const { id } of manifest.matches)
    readers.set(members.replay(id), () => library.matches.packedReplay(id));

  // What could not be imported again is not written.
  checkManifestSize(json.length);
  checkMemberCount(readers.size);
  const files = versions.flatMap(({ id }) => library.entries.fileSummaries(id));
  checkFileSize(sum(files.map(({ size }) => size)));

  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  zip.on('error', (error: Error) => output.destroy(error));
  let bytes = 0;
  function* contentOf(read: () => Uint8Array, index: number) {
    const content = read();
    checkFileSize((bytes += content.length));
    onProgress?.(index / readers.size);
    yield content;
  }
  for (const [index, [name, read]] of [...readers].entries()) {
    zip.addReadStreamLazy(name, { compress: !name.endsWith('.gz') }, (give) => {
      const stream = Readable.from(contentOf(read, index));
      give(
        null,
        stream.on('error', (error) => output.destroy(error)),
      );
    });
  }
  zip.end();
  yield* output;
}

function manifestOf(library: Library, tournament: TournamentDetail): Manifest {
  const { entries, maps, matches } = library;
  const { name, createdAt, plan, log } = tournament;
  const used = idsIn(tournament);
  const packVersions = (entryId: number) =>
    entries
      .versionsOf(entryId)
      .filter(({ id }) => used.version.has(id))
      .toReversed()
      .map(({ id, language, mainFile, label, note }) => {
        const files = entries.fileSummaries(id).map(({ path, hash }) => ({ path, hash }));
        return { id, language, mainFile, files, ...(label && { label }), ...(note && { note }) };
      });
  return {
    format: tournamentFormat.name,
    formatVersion: plan.game.pack ? tournamentFormat.version : 1,
    rulesVersion: plan.game.rulesVersion,
    name,
    createdAt,
    entries: [...used.entry].map((id) => {
      const { name, author, description } = entries.get(id);
      return { id, name, author, description, versions: packVersions(id) };
    }),
    maps: [...used.map].map((versionId) => {
      const { name, text } = maps.version(versionId);
      return { versionId, name, text };
    }),
    matches: [...used.match].map((id) => {
      const { playedAt, seats } = matches.get(id);
      const versionIds = seats.map(({ versionId }) => versionId);
      return { id, playedAt, versionIds, mapVersionId: matches.mapVersionOf(id) };
    }),
    packs: packHashesIn(tournament).map((hash) => {
      const files = library.games.files(library.games.version(hash));
      return { hash, files: files.map(({ path, content }) => ({ path, hash: sha256(content) })) };
    }),
    plan,
    // A result must agree with its replay, which is read with the bots' corrected names.
    log: log.map((entry) =>
      entry.type === 'result' ? { ...entry, result: matches.get(entry.matchId).result } : entry,
    ),
  };
}
