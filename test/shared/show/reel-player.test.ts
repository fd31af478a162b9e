import { Playback } from '@shared/replay/playback';
import { Reel } from '@shared/show/reel';
import { finalHoldMs, ReelPlayer } from '@shared/show/reel-player';
import { expect, it } from 'vitest';
import { chaseFrames, packReplayOf } from '../../support/pack-replay';
import { scriptedMatch } from '../../support/scripted-match';

it('counts each step in the turn that the play-by-play gives it', async () => {
  const reel = new Reel(scriptedMatch('1 2', [], 2), 10_000);
  const player = new ReelPlayer({ stepMs: () => 100 }, async (from) => reel.clipFrom(from));
  const shots = new Set<ReelPlayer['shot']>();
  while (!player.hasEnded) {
    player.tick(10);
    await Promise.resolve();
    if (player.shot) shots.add(player.shot);
  }
  expect([...shots].slice(-4).map((shot) => shot!.turn)).toEqual([1, 1, 2, 2]);
});

it.for([
  [30_000, 8000],
  [5000, 5000],
])('given %i ms, plays four moves of two seconds each in %i ms', async ([lengthMs, playedMs]) => {
  const reel = new Reel(scriptedMatch('1 2', [], 2), lengthMs);
  const player = new ReelPlayer({ stepMs: () => 2000 }, async (from) => reel.clipFrom(from));
  let ms = 0;
  for (; !player.hasEnded; ms += 10) {
    player.tick(10);
    await Promise.resolve();
  }
  expect(ms - finalHoldMs).toBeCloseTo(playedMs, -2);
});

it('plays a pack’s match from clips that hold neither the bots’ inputs nor the end', async () => {
  const playback = new Playback(packReplayOf(chaseFrames(41)));
  const reel = new Reel(playback, 10_000);
  expect(JSON.stringify(reel.clipFrom(0))).not.toMatch(/"(input|ranks)"/);
  const player = new ReelPlayer({ stepMs: () => 100 }, async (from) => reel.clipFrom(from));
  while (!player.hasEnded) {
    player.tick(50);
    await Promise.resolve();
  }
  expect([player.shot!.turn, player.shot!.state]).toEqual([40, playback.stateAt(40)]);
});
