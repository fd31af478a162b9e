import { describe, expect, it } from 'vitest';
import { range } from '@shared/collections';
import { games } from '@shared/games/registry';
import { heats } from '@shared/tournament/formats/heats';
import { layOutBracket, metrics } from '../../../renderer/bracket/layout';

describe.each([2, 5, 13, 17, 100, 1024])('the bracket of %i entries', (count) => {
  const draw = heats.draw(games[0], range(count), { bestOf: 1 });
  const { width, height, boxes, connectors } = layOutBracket(draw);

  it('keeps every tie inside the diagram and clear of the one above', () => {
    expect(boxes).toHaveLength(draw.ties.length);
    for (const column of Map.groupBy(boxes, ({ x }) => x).values()) {
      let bottom = 0;
      for (const box of column) {
        expect(box.y).toBeGreaterThan(bottom);
        expect(box.x + metrics.tieWidth).toBeLessThan(width);
        bottom = box.y + box.height;
      }
      expect(bottom).toBeLessThan(height);
    }
  });

  it('leads on from every tie but the final', () => {
    const feeders = draw.ties.slice(0, -1).map(({ id }) => id);
    expect(connectors.map(({ from }) => from)).toEqual(feeders);
  });
});
