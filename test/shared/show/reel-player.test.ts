import { Reel } from '@shared/show/reel';
import { ReelPlayer } from '@shared/show/reel-player';
import { expect, it } from 'vitest';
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
