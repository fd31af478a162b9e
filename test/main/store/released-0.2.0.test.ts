import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Playback } from '@shared/replay/playback';
import { standingsOf } from '@shared/tournament/standings';
import { expect, onTestFinished, test } from 'vitest';
import { importTournamentFile } from '@main/features/exports/import-tournament';
import { readReplayFile, unpackReplay } from '@main/files/replay-file';
import { openServices } from '@main/services';
import { commandLine, projectRoot } from '../../support/cli';
import { RoomClient } from '../../support/room-client';
import { startRoom } from '../../support/room-command';
import { freshServices, installation } from '../../support/services';
import { tournamentIn } from '../../support/short-tournament';

const folder = join(projectRoot, 'test/fixtures/released/0.2.0');
const recorded = JSON.parse(readFileSync(join(folder, 'recorded.json'), 'utf8'));
const onItsLibrary = () =>
  commandLine({ 'library/library.sqlite': readFileSync(join(folder, 'library.sqlite')) });

test('commands print its versions, tournaments, season, comparison and grading as they did', async () => {
  const cli = onItsLibrary();
  for (const [line, output] of Object.entries(recorded.outputs))
    expect(await cli.json(...line.split(' ')), line).toMatchObject(output);
});

test('every match of its library plays to its result', async () => {
  const services = await openServices(installation, onItsLibrary().data);
  onTestFinished(() => services.close());
  const { matches } = services.library;
  expect(matches.list(null, 500)).toHaveLength(recorded.matches);
  for (const { id, result } of matches.list(null, 500))
    expect(new Playback(unpackReplay(matches.packedReplay(id))).replay.result).toEqual(result);
});

test('its room opens again, and knows who was there', async () => {
  const room = await startRoom(onItsLibrary(), '--resume', '--port', '0', '--no-approval');
  const { token, me } = recorded.member;
  expect(room.code).toBe('FIXED');
  expect(await new RoomClient(room.url, token).me()).toMatchObject(me);
});

test.for([
  ['first.ringside', 1],
  ['second.ringside', 2],
])('its file %s imports', async ([file, recordedId]) => {
  const services = await freshServices();
  const { id } = await importTournamentFile(services.library, join(folder, file));
  const standings = standingsOf(tournamentIn(services, id).bracket());
  expect(standings.map(({ entrant: { name }, rank }) => ({ name, rank }))).toEqual(
    recorded.outputs[`tournament --resume --tournament ${recordedId}`].standings,
  );
});

test.for(Object.keys(recorded.replays))('its file %s plays to its result', async (file) => {
  const { replay } = new Playback(await readReplayFile(join(folder, file)));
  expect(replay.result).toMatchObject(recorded.replays[file]);
});
