import { range } from '@shared/collections';
import type { ScriptbotState } from '@shared/games/scriptbot/state';
import { describe, expect, it } from 'vitest';
import { poseOf, stepMs, turnShown } from '@renderer/viewer/boards/scriptbot/choreography';
import { scriptedMatch } from '../../../support/scripted-match';

/** The step in which the last of these replies is given. */
function lastStep(corridor: string, ...lines: string[]) {
  const playback = scriptedMatch(corridor, lines);
  const previous = playback.stateAt(lines.length - 1) as ScriptbotState;
  const state = playback.stateAt(lines.length) as ScriptbotState;
  return {
    ms: stepMs(previous, state),
    pose: (seat: number, progress: number) => poseOf({ previous, state, progress }, seat),
    seatLit: (progress: number) => turnShown({ previous, state, progress })?.seat,
  };
}

describe('a step on the Scriptbot board', () => {
  it('slides a bot from one cell to another', () => {
    const { pose } = lastStep('1     2', 'MOVE E 4');
    expect([0, 0.5, 1].map((progress) => pose(0, progress).x)).toEqual([1, 3, 5]);
  });

  it('takes HP when the blow lands, and not before', () => {
    const { pose } = lastStep('12', 'ATTACK E');
    expect(pose(1, 0.1)).toMatchObject({ hp: 10, flash: 0 });
    expect(pose(1, 0.35).flash).toBeGreaterThan(0);
    expect(pose(1, 1)).toMatchObject({ x: 2, hp: 9, lost: 1, flash: 0 });
  });

  it('shows a hit that is healed at once as both', () => {
    const { pose } = lastStep('1          2', 'MOVE E 10', 'ATTACK E');
    expect(pose(1, 1)).toMatchObject({ hp: 10, lost: 1, healed: 1 });
  });

  it('carries a shoved bot to the trap before it falls', () => {
    const { pose } = lastStep('12  !', 'PUSH E 5');
    const poses = range(101).map((percent) => pose(1, percent / 100));
    expect(poses.find(({ death }) => death)).toMatchObject({ x: 5, death: { cause: 'trap' } });
    expect(poses.filter(({ death }) => !death).every(({ hp }) => hp === 10)).toBe(true);
    expect(pose(1, 1)).toMatchObject({ lost: 10, healed: 0, death: { progress: 1 } });
  });

  it('tells a knockout from a fall', () => {
    const { pose } = lastStep('12', ...range(10).map(() => 'ATTACK E'));
    expect(pose(1, 1).death).toEqual({ cause: 'knockout', progress: 1 });
  });

  it('keeps a bot lit until its last move is over', () => {
    const { seatLit } = lastStep('1            2', 'MOVE E 11');
    expect([seatLit(0.9), seatLit(1)]).toEqual([0, 1]);
  });

  it('is shortest for a pass or a fault, and longest for a kill', () => {
    const lengths = ['PASS', 'oops', 'ATTACK E', 'PUSH E 2'].map(
      (line) => lastStep('12 !', line).ms,
    );
    const [pass, fault, hit, kill] = lengths;
    expect(fault).toBe(pass);
    expect(hit).toBeGreaterThan(3 * pass);
    expect(kill).toBeGreaterThan(3 * hit);
  });
});
