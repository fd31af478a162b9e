import { range } from '@shared/collections';
import { synchroDonjonRules } from '@shared/games/synchro-donjon';
import { introductionOf } from '@shared/show/introduction';
import { Bracket } from '@shared/tournament/bracket';
import type { Plan } from '@shared/tournament/plan';
import { describe, expect, it } from 'vitest';
import { planFor } from '../../support/brackets';

function scenesOf(plan: Plan) {
  return introductionOf(new Bracket(plan));
}

function drawOf(plan: Plan) {
  return scenesOf(plan).filter((scene) => scene.kind === 'bracket');
}

describe('the draw', () => {
  it.for([
    ['heats', {}, 5],
    ['heats', { heatSize: 3, advance: 2 }, 4],
    ['single', { thirdPlace: true }, 4],
    ['double', {}, 2],
    ['swiss', {}, 3],
    ['groups', {}, 3],
    ['groups', { heatSize: 14 }, 3],
    ['round-robin', {}, 13],
    ['leaderboard', {}, 13],
  ] as const)(
    'of %s with %o shows everyone, at a size that can be read',
    ([format, options, fewest]) => {
      const game = format === 'leaderboard' ? synchroDonjonRules.game : undefined;
      for (const count of [...range(18).slice(fewest), 31, 50]) {
        const pages = drawOf(planFor(format, count, options, '1', game));
        const columns = pages.flatMap((page) => page.columns);
        const ids = columns
          .flat()
          .flatMap(({ lines }) => lines.flatMap(({ contestant }) => contestant?.id ?? []));
        expect([...new Set(ids)].toSorted((first, second) => first - second)).toEqual(
          range(count).map((index) => index + 1),
        );
        for (const page of pages) expect(page.columns.length).toBeLessThanOrEqual(3);
        for (const column of columns)
          expect(column.length + column.flatMap(({ lines }) => lines).length).toBeLessThanOrEqual(
            15,
          );
      }
    },
  );

  it('puts four heats on both sides of their final', () => {
    const names = drawOf(planFor('heats', 12)).map(({ columns }) =>
      columns.map((column) => column.map(({ name }) => name)),
    );
    expect(names).toEqual([[['Heat 1', 'Heat 2'], ['Final'], ['Heat 3', 'Heat 4']]]);
  });
});

describe('the briefing', () => {
  const plan = planFor('single', 4);

  it('falls back on the summary and the ranking', () => {
    const { briefing, ...game } = plan.game;
    expect(scenesOf(plan)[1]).toMatchObject({ lines: briefing });
    expect(scenesOf({ ...plan, game })[1]).toMatchObject({
      lines: [game.summary, `Who wins: ${game.vocabulary.ranking}`],
    });
  });

  it('shows each map, or the world of a game without maps', () => {
    const pagesFor = (count: number) => {
      const maps = range(count).map((versionId) => ({ name: 'Arena', versionId }));
      return scenesOf({ ...plan, maps })
        .filter((scene) => scene.kind === 'maps')
        .map((scene) => scene.maps.map((map) => map && map.versionId));
    };
    expect(pagesFor(5)).toEqual([
      [0, 1, 2],
      [3, 4],
    ]);
    expect(pagesFor(0)).toEqual([[null]]);
  });
});
