import { Playback } from '@shared/replay/playback';
import { expect, it } from 'vitest';
import { Mentions } from '@renderer/viewer/boards/mentions';
import { findBoard } from '@renderer/viewer/boards/registry';
import { findGame } from '../../../support/games';
import { longestMatch } from '../../../support/longest-matches';

const playback = new Playback(longestMatch('spider-attack'));
const { study } = findBoard(findGame('spider-attack'));
const stepTo = (frame: number) => ({
  previous: playback.stateAt(frame - 1),
  state: playback.stateAt(frame),
});

it('finds the hero and the monster of each kill, though the monster has gone', () => {
  const kills = playback.events.filter(({ kind }) => kind === 'kill');
  expect(kills.length).toBeGreaterThan(5);
  for (const { frame, text } of kills) {
    const step = stepTo(frame);
    const units = new Mentions(study).tick(0, { text, step }, { ...step, progress: 1 });
    const titles = units.map(({ title }) => title.toLowerCase());
    expect(titles.sort()).toEqual(text.match(/(hero|monster) \d+/g)!.sort());
  }
});

it('lets go once the line has been read', () => {
  const step = stepTo(1);
  const [mentions, line] = [new Mentions(study), { text: 'Hero 1 waits', step }];
  const counts = [0, 2000, 1000].map(
    (ms) => mentions.tick(ms, line, { ...step, progress: 1 }).length,
  );
  expect(counts).toEqual([1, 1, 0]);
});
