import { range, sum } from '@shared/collections';
import type { TimedEvent } from '@shared/replay/playback';
import { commentaryOf, momentOf } from '@shared/show/commentary';
import { paceSteps } from '@shared/show/pacing';
import { describe, expect, it } from 'vitest';

function event(frame: number, weight: TimedEvent['weight']): TimedEvent {
  return { frame, weight, kind: weight, seat: 0, text: `Frame ${frame}` };
}

describe('pacing', () => {
  it.each([200, 2000, 50_000])('fits %i steps to the chosen length', (lastFrame) => {
    const events = [event(50, 'highlight'), event(90, 'notable')];
    const steps = paceSteps({ events, lastFrame }, 30_000);
    expect(steps).toHaveLength(lastFrame);
    expect(sum(steps)).toBeCloseTo(30_000, 3);
    expect(Math.min(...steps)).toBeGreaterThan(0);
  });

  it('hurries through quiet stretches, and slows into a highlight and the end', () => {
    const steps = paceSteps({ events: [event(500, 'highlight')], lastFrame: 1000 }, 20_000);
    expect(steps[498]).toBeGreaterThan(10 * steps[100]!);
    expect(steps[499]).toBeGreaterThan(steps[498]!);
    expect(steps[999]).toBe(steps[499]);
  });

  it('does not drag out a short match', () => {
    expect(sum(paceSteps({ events: [], lastFrame: 5 }, 120_000))).toBeLessThan(5000);
    expect(paceSteps({ events: [], lastFrame: 0 }, 30_000)).toEqual([]);
  });

  it('slows only for the first of a bot’s repeated slips', () => {
    const events = range(100).map((index) => event(index + 1, 'warning'));
    const steps = paceSteps({ events, lastFrame: 200 }, 5000);
    expect(steps[0]).toBeGreaterThan(steps[1]!);
    expect(steps[1]).toBe(steps[150]);
  });
});

describe('commentary', () => {
  const events = [
    event(1, 'routine'),
    event(2, 'notable'),
    event(3, 'notable'),
    event(4, 'highlight'),
    event(5, 'notable'),
    event(40, 'notable'),
  ];
  const timeline = { events, lastFrame: 50 };

  it('leaves a line up long enough to read, unless a highlight cuts in', () => {
    const stepsMs = range(50).map(() => 100);
    expect([...commentaryOf(timeline, stepsMs).keys()]).toEqual([2, 4, 40]);
  });

  it('remembers a match by its last highlight', () => {
    expect(momentOf(timeline)?.frame).toBe(4);
  });
});
