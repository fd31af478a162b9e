import { join } from 'node:path';
import { Playback } from '@shared/replay/playback';
import { standingsOf } from '@shared/tournament/standings';
import { expect, test } from 'vitest';
import { importTournamentFile } from '@main/features/exports/import-tournament';
import { versionInPlay } from '@main/features/mending/mended-version';
import { readReplayFile } from '@main/files/replay-file';
import { projectRoot } from '../../support/cli';
import { addTestPack } from '../../support/packs';
import { freshServices } from '../../support/services';
import { tournamentIn } from '../../support/short-tournament';

const folder = join(projectRoot, 'test/fixtures/released/packs');

test('a replay of version 2 plays with no pack', async () => {
  const playback = new Playback(await readReplayFile(join(folder, 'tally.ringside-replay')));
  expect(playback.lastFrame).toBe(3);
  expect(playback.replay.result.players.map(({ score }) => score)).toEqual([3, 6, 9]);
});

test('a tournament file of version 2 brings its packs, unapproved, beside an added one', async () => {
  const services = await freshServices();
  const { library } = services;
  const added = await addTestPack(services);
  const { id } = await importTournamentFile(library, join(folder, 'night.ringside'));

  const bracket = tournamentIn(services, id).bracket();
  expect(standingsOf(bracket).map(({ entrant }) => entrant.name)).toEqual(['b3', 'b2', 'b1']);
  const played = [bracket.plan.game, versionInPlay(library, { kind: 'tournament', id })];
  const hashes = played.map(({ pack }) => pack!.hash);
  expect(new Set([...hashes, added.pack!.hash]).size).toBe(3);
  expect(hashes.map((hash) => library.trials.isPackApproved(hash))).toEqual([false, false]);
  expect(library.games.get('tally')).toEqual(added);
});
