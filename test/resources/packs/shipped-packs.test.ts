import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { checkFrame } from '@shared/games/packs/check-frame';
import { readFolder } from '@main/files/read-folder';
import { writeFolder } from '@main/files/write-folder';
import { sharedRunner } from '../../support/runner';
import { scratchFolder } from '../../support/scratch';
import { installation, playBots, playHouseBots } from '../../support/services';

const runner = sharedRunner();
const folderOf = (id: string) => join(installation.resources, 'packs', id);

/** The frames for these replies: for each turn, a line by seat. Null is a seat that is not asked. */
async function framesOf(id: string, setup: { seats: number }, turns: (string | null)[][]) {
  // Outside the checkout, whose package.json would make ES modules of the files.
  const cwd = scratchFolder();
  await writeFolder(cwd, readFolder(folderOf(id)));
  const replies = turns.map((lines) => ({
    replies: lines.flatMap((line, seat) =>
      line === null ? [] : { seat, kind: 'lines', lines: [line] },
    ),
  }));
  const input = [setup, ...replies].map((message) => `${JSON.stringify(message)}\n`).join('');
  const { stdout } = await execa(process.execPath, ['referee.js'], { cwd, input, lines: true });
  return stdout.map((line) => checkFrame(JSON.parse(line), setup.seats));
}

describe('Light Trails', () => {
  const play = (map: string, seats: number, turns: (string | null)[][]) =>
    framesOf('light-trails', { seats, seed: 1, map, settings: { pillars: 0 } }, turns);

  it.each([
    ['head on', '1.2\n', ['RIGHT', 'LEFT'], [1, 1], '{0} meets {1} head on'],
    ['off the map', '1..2\n', ['UP', 'LEFT'], [2, 1], '{0} hits the wall'],
    ['into a rival', '12.\n', ['RIGHT', 'RIGHT'], [2, 1], '{0} is cut off by {1}'],
    [
      'nowhere',
      '1..2\n',
      ['constructor', 'left'],
      [2, 1],
      '{0} did not say UP, DOWN, LEFT or RIGHT, and is out',
    ],
  ])('ends a cycle that rides %s', async (_, map, replies, ranks, text) => {
    const [, last] = await play(map, 2, [replies]);
    expect(last.ranks).toEqual(ranks);
    expect(last.events?.[0].text).toBe(text);
  });

  it('frees the trail of a cycle that is out', async () => {
    const turns = [
      ['UP', 'LEFT', 'RIGHT'],
      [null, 'LEFT', 'RIGHT'],
      [null, 'DOWN', 'RIGHT'],
    ];
    const frames = await play('1.2\n...\n3..\n', 3, turns);
    expect(frames[2].ask?.[0].input).toBe('-1 -1\n0 0\n2 2\n');
    expect(frames[3]).toMatchObject({ ranks: [3, 1, 2], scores: [0, 3, 2] });
  });
});

it('moves a comet as the rules of Comet Race say', async () => {
  const setup = { seats: 2, seed: 1, map: null, settings: { laps: 1, gates: 3, rocks: 0 } };
  const frames = await framesOf('comet-race', setup, [['3000 -4000', '0 100 BOOST']]);
  const [before, after] = frames.map(({ ask }) =>
    ask![0]
      .input!.trim()
      .split('\n')
      .slice(-2)
      .map((line) => line.split(' ').map(Number)),
  );
  expect(after).toEqual([
    [before[0][0] + 60, before[0][1] - 80, 54, -72, 4, 0],
    [before[1][0], before[1][1] + 200, 0, 180, 3, 0],
  ]);
});

describe.each([
  ['light-trails', ['Cruiser', 'Surveyor', 'Strategist']],
  ['comet-race', ['Drifter', 'Navigator', 'Ace']],
])('%s', (id, names) => {
  const patient = { timeLimitMs: 10_000 };

  it.each([names.slice(0, 2), names.slice(1)])(
    'has %s lose a best of five to %s',
    async (weaker, stronger) => {
      const winners: string[] = [];
      const winsOf = (name: string) => winners.filter((winner) => winner === name).length;
      for (let seed = 1; seed <= 5 && winsOf(stronger) < 3; seed++) {
        const request = { ...patient, seed: `${seed}` };
        const { players } = (await playHouseBots(runner.services, id, [weaker, stronger], request))
          .result;
        expect(players).toMatchObject([{ status: 'ok' }, { status: 'ok' }]);
        winners.push(...players.filter(({ rank }) => rank === 1).map(({ name }) => name));
      }
      expect(winsOf(stronger)).toBe(3);
    },
  );

  it('has a JavaScript starter that plays a whole match', async () => {
    const starter = join(folderOf(id), 'starters/starter.js');
    const { result } = await playBots(runner.services, id, [starter, starter], patient);
    expect(result.players).toMatchObject([{ status: 'ok' }, { status: 'ok' }]);
    expect(result.turns).toBeGreaterThan(20);
  });
});
