import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { InputError } from '@shared/input-error';
import { limits } from '@shared/limits';
import { Random } from '@shared/random';
import { importTournamentFile } from '@main/features/exports/import-tournament';
import { packReplay, unpackReplay } from '@main/files/replay-file';
import { chaseFrames, packReplayOf } from '../../../support/pack-replay';
import {
  addPasser,
  membersOf,
  tournamentIn,
  shortTournament,
} from '../../../support/short-tournament';
import { pick } from '../../../support/plausible-lines';
import { sharedRunner } from '../../../support/runner';
import { scratchFolder } from '../../../support/scratch';
import { freshServices } from '../../../support/services';
import { zipOf } from '../../../support/zip';

const runner = sharedRunner();

/** A sound file, and a second library to try spoilt copies of it on. */
async function soundFile(format: string) {
  const [home, away] = [runner.services, await freshServices()];
  const cup = shortTournament(home, ['Ada', 'Bob', 'Cy'], format);
  await cup.change({
    edit: { kind: 'latecomer', entryId: addPasser(home, 'Late').id },
    note: '',
  });
  await cup.play({ round: cup.bracket().plan.rounds[0]!.id });
  const bytes = readFileSync(await cup.save('tournament'));
  const members = await membersOf(bytes);
  const path = join(scratchFolder(), 'spoilt.ringside');
  const { library } = away;
  const contents = () => [
    library.entries.list(),
    library.maps.list(),
    library.tournaments.list(),
    library.matches.list(null, 1),
  ];

  /** The message that it is refused with, or the tournament that it became. */
  async function attempt(file: Uint8Array | string) {
    writeFileSync(path, file);
    const before = contents();
    try {
      return await importTournamentFile(library, path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toContain(path);
      expect(contents()).toEqual(before);
      return error.message;
    }
  }
  function withManifest(change: (manifest) => unknown) {
    const manifest = JSON.parse(members['manifest.json']!.toString());
    change(manifest);
    return zipOf({ ...members, 'manifest.json': JSON.stringify(manifest) });
  }
  return { away, bytes, members, attempt, withManifest };
}

/** Makes the zip's index claim a size for its first member, which is the manifest. */
function claiming(zip: Buffer, size: number): Buffer {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(size, copy.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  return copy;
}

/** The same match, as a pack of the same id would have recorded it. */
function withFrames(packed: Buffer): Uint8Array {
  const replay = unpackReplay(packed);
  const frames = [...replay.steps.map(() => ({ ask: [] })), { ranks: replay.bots.map(() => 1) }];
  const { game } = packReplayOf(chaseFrames(2)).pack!;
  const pack = { game: { ...game, id: replay.game }, frames, stderr: '' };
  return packReplay({ ...replay, formatVersion: 2, pack });
}

it('refuses each kind of bad file by name and cause, and changes nothing', async () => {
  const { bytes, members, attempt, withManifest } = await soundFile('single');
  const botFile = Object.keys(members).find((name) => name.startsWith('files/'))!;
  const { 'replays/1.json.gz': replay, ...withoutReplay } = members;
  const bomb = gzipSync(Buffer.alloc(limits.replayBytes + 1), { level: 1 });
  const cases: [string, Promise<Buffer> | Buffer | string][] = [
    ['not a Ringside tournament', ''],
    ['not a Ringside tournament', replay!],
    ['not a Ringside tournament', zipOf({ 'bot.js': '' })],
    ['cut short', bytes.subarray(0, -40)],
    ['is not JSON', zipOf({ ...members, 'manifest.json': '{' })],
    ['newer Ringside', withManifest((manifest) => (manifest.formatVersion = 3))],
    ['newer Ringside', withManifest((manifest) => manifest.rulesVersion++)],
    ['newer Ringside', withManifest(({ plan }) => plan.drawVersion++)],
    ['no game "chess"', withManifest(({ plan }) => (plan.game = 'chess'))],
    ['"plan.seed" is missing or wrong', withManifest(({ plan }) => delete plan.seed)],
    [
      'does not fit its plan',
      withManifest(({ plan, log }) => [plan, log[0].edit.draw].map(({ ties }) => ties.reverse())),
    ],
    ['bot versions are not those', withManifest(({ plan }) => (plan.entrants[0].versionId = 99))],
    [
      'cannot be a file',
      withManifest(({ entries }) => (entries[0].versions[0].files[0].path = '../x')),
    ],
    ['does not agree', withManifest(({ log }) => log.find(({ result }) => result).result.turns++)],
    ['does not agree', zipOf({ ...members, 'replays/1.json.gz': withFrames(replay!) })],
    ['has been altered', zipOf({ ...members, [botFile]: 'other code' })],
    ['replays/1.json.gz is missing', zipOf(withoutReplay)],
    ['limit of 100 MB', zipOf({ ...members, 'replays/1.json.gz': bomb })],
    ['at most 1,000 MB', claiming(bytes, 2 ** 31)],
    ['at most 250 MB', claiming(bytes, limits.manifestBytes + 1)],
    ['cannot be unpacked', claiming(bytes, 10)],
    ['the map "Map 1": Line 1', withManifest(({ maps }) => (maps[0].text = '?'))],
    // Found only once the bots have been saved, so it shows that they are taken back.
    [
      'starts for 2 bots, not 3',
      withManifest(({ maps, log }) => {
        for (const map of maps) map.text = '#####\n#1 2#\n#####\n';
        log[0].edit.draw.ties.at(-1).slots.push({ kind: 'bye' });
      }),
    ],
  ];
  for (const [cause, file] of cases) expect(await attempt(await file), cause).toContain(cause);

  const resaved = {
    ...members,
    'manifest.json': `\ufeff${members['manifest.json']!.toString()}\r\n`,
    '.DS_Store': '',
  };
  expect(await attempt(await zipOf(resaved))).toMatchObject({ isNew: true });
});

it('answers flipped bytes with the same tournament or a clear error', async () => {
  const { bytes, attempt } = await soundFile('single');
  const random = Random.forPurpose('1', 'bytes');
  const { id } = (await attempt(bytes)) as { id: number };
  const outcomes = [];
  for (let round = 0; round < 100; round++) {
    const copy = Buffer.from(bytes);
    copy[random.below(copy.length)]! ^= 1 + random.below(255);
    outcomes.push(await attempt(copy));
  }
  const accepted = outcomes.filter((outcome) => typeof outcome !== 'string');
  expect(accepted.length).toBeLessThan(50);
  for (const outcome of accepted) expect(outcome).toMatchObject({ id, isNew: false });
});

it.each(['double', 'swiss'])(
  'answers a scrambled %s manifest with a clear error, or a tournament that exports again',
  async (format) => {
    const { away, attempt, withManifest } = await soundFile(format);
    const random = Random.forPurpose('1', format);

    const placesIn = (value) =>
      Object.entries(value).flatMap(([key, inner]) => [
        [value, key],
        ...(inner && typeof inner === 'object' ? placesIn(inner) : []),
      ]);
    let accepted = 0;
    for (let round = 0; round < 100; round++) {
      const file = await withManifest((manifest) => {
        const places = placesIn(manifest);
        const [owner, key] = pick(random, places);
        const [donor] = pick(
          random,
          places.filter((place) => place[1] === key),
        );
        const values = [
          donor[key],
          donor[key],
          undefined,
          null,
          0,
          2,
          7,
          -1,
          1e15,
          '',
          '__proto__',
          [],
          {},
        ];
        if (Array.isArray(owner) && random.below(2) === 0) owner.splice(Number(key), 1);
        else owner[key] = structuredClone(pick(random, values));
      });
      const outcome = await attempt(file);
      if (typeof outcome === 'string' || !outcome.isNew) continue;
      accepted++;
      for (const kind of ['svg', 'markdown', 'json', 'tournament'])
        await tournamentIn(away, outcome.id).save(kind);
    }
    expect(accepted).toBeGreaterThan(0);
    expect(accepted).toBeLessThan(50);
  },
);
