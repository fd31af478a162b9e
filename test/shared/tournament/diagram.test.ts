import { describe, expect, it } from 'vitest';
import { Bracket } from '@shared/tournament/bracket';
import { traceConnector } from '@shared/tournament/diagram/connectors';
import { describeDuration, estimateMs } from '@shared/tournament/diagram/duration';
import { pathOf } from '@shared/tournament/diagram/entrant-path';
import { metrics, overlaps, rowY, scaleToFit } from '@shared/tournament/diagram/geometry';
import { fitBracket, layOutBracket } from '@shared/tournament/diagram/layout';
import { neighbourOf } from '@shared/tournament/diagram/neighbour';
import { problemsOf, seatingProblems } from '@shared/tournament/diagram/problems';
import { searchPlan } from '@shared/tournament/diagram/search';
import { applyEdit } from '@shared/tournament/edits/apply-edit';
import { forecastOf } from '@shared/tournament/forecast';
import type { FormatOptions } from '@shared/tournament/formats/format';
import { leaderboard } from '@shared/tournament/formats/leaderboard';
import type { Plan } from '@shared/tournament/plan';
import { range } from '@shared/collections';
import { planFor } from '../../support/brackets';
import { games } from '../../support/games';
import { PaperTournament } from '../../support/paper-tournament';

/** What the diagram has in a window of 1920 × 1080, and of 1024 × 640. */
const [large, small] = [
  { width: 1170, height: 880 },
  { width: 560, height: 440 },
];

function expectTidy(draw: Plan, layout = layOutBracket(draw)) {
  const { width, height, boxes, tables, columns, connectors } = layout;
  expect(boxes.map(({ tie }) => tie)).toEqual(draw.ties);
  expect(tables.map(({ table }) => table)).toEqual(draw.tables);
  expect(columns).toHaveLength(draw.rounds.length);

  const cards = [...boxes, ...tables, ...columns];
  const strays = cards.filter(
    (card, index) =>
      !(
        Math.min(card.x, card.y) > 0 &&
        card.x + card.width < width &&
        card.y + card.height < height
      ) || cards.some((other, at) => at < index && overlaps(card, other)),
  );
  expect(strays).toEqual([]);
  const fed = draw.ties.flatMap(({ slots }) => slots).filter((slot) => 'place' in slot);
  expect(connectors).toHaveLength(fed.length);
  const bracket = new Bracket(draw);
  expect(connectors.filter((line) => traceConnector(bracket, line).includes('NaN'))).toEqual([]);
}

const few = [2, 3, 4, 5, 6, 7, 8, 9, 13, 16, 17, 33];

describe('the layout', () => {
  it.each<[string, Partial<FormatOptions>, number[]]>([
    ['heats', {}, [...few, 1024]],
    ['heats', { heatSize: 3, advance: 2 }, few],
    ['single', { thirdPlace: true }, [...few, 1024]],
    ['double', {}, [...few, 256]],
    ['round-robin', {}, few],
    ['swiss', {}, [...few, 256]],
    ['groups', { thirdPlace: true }, [...few, 256]],
    ['groups', { heatSize: 6, advance: 3 }, few],
    ['series', {}, [2, 4]],
  ])(
    'of %s %j has room for everything, and a line to every fed slot',
    (format, options, counts) => {
      expect.hasAssertions();
      for (const count of counts) expectTidy(planFor(format, count, options));
      for (const count of counts.filter((each) => each <= 33)) {
        const plan = planFor(format, count, options);
        expectTidy(plan, fitBracket(plan, small));
      }
    },
  );

  it.each(['heats', 'single', 'double', 'round-robin', 'swiss', 'groups'])(
    'of %s for 12 shows names at 10 px or more in a large window',
    (format) => {
      const layout = fitBracket(planFor(format, 12), large);
      expect(14 * scaleToFit(layout, large)).toBeGreaterThanOrEqual(10);
    },
  );

  it('of a knockout of 32 shows names at 10 px or more in a small window', () => {
    const layout = fitBracket(planFor('single', 32), small);
    expect(14 * scaleToFit(layout, small)).toBeGreaterThanOrEqual(10);
  });

  it('keeps full detail where there is room for it', () => {
    const plan = planFor('single', 8);
    expect(fitBracket(plan, large).metrics).toBe(metrics);
    expect(fitBracket(plan, small).metrics.tieWidth).toBeLessThan(metrics.tieWidth);
  });

  it('fills the space with a large league, and keeps its table readable', () => {
    const layout = fitBracket(planFor('round-robin', 32), large);
    const scale = scaleToFit(layout, large);
    expect(layout.width * layout.height * scale ** 2).toBeGreaterThan(
      0.8 * large.width * large.height,
    );
    expect(layout.tables[0].magnification * scale).toBeGreaterThan(0.9);
  });

  it('draws a line from between a heat’s rows, and then from the row of whoever took it', () => {
    const paper = new PaperTournament(planFor('heats', 8, { heatSize: 4, advance: 2 }));
    const { connectors } = layOutBracket(paper.plan);
    const rowsLeft = () =>
      connectors.map((line) => {
        const y = Number(/^M\S+ ([\d.]+)/.exec(traceConnector(paper.bracket, line))[1]);
        return (y - rowY(line.card, 0)) / metrics.slotHeight;
      });
    expect(rowsLeft()).toEqual([1.5, 1.5, 1.5, 1.5]);
    paper.play(({ fixture }) => [...fixture.seats]);
    expect(rowsLeft()).toEqual([3, 2, 2, 3]);
  });

  it('wraps a long leaderboard into columns', () => {
    const draw = leaderboard.draw(
      games[0],
      range(100).map((index) => index + 1),
      { bestOf: 1 },
    );
    expectTidy({ ...planFor('single', 100), ...draw });
    expect(new Set(layOutBracket(draw).boxes.map(({ x }) => x)).size).toBeGreaterThan(1);
  });

  it('puts a play-in level with the seat that it is for', () => {
    const paper = new PaperTournament(planFor('heats', 16));
    paper.edit({ kind: 'latecomer', entryId: 17 });
    const { boxes } = layOutBracket(paper.bracket.plan);
    const [playIn, host] = ['play-in-1', 'heat-1-4'].map((id) =>
      boxes.find(({ tie }) => tie.id === id)!,
    );
    expect(rowY(playIn, 0.5)).toBe(rowY(host, 3));
    paper.edit({ kind: 'latecomer', entryId: 18 });
    expectTidy(paper.bracket.plan);
  });

  it("keeps the losers' side under the winners', and the grand final after both", () => {
    const { boxes } = layOutBracket(planFor('double', 16));
    const side = (name: string) => boxes.filter(({ tie }) => tie.id.startsWith(name));
    const lowestWinner = Math.max(...side('winners').map(({ y }) => y));
    expect(side('losers').every(({ y }) => y > lowestWinner)).toBe(true);
    expect(side('losers').every(({ x }) => x < side('grand-final')[0].x)).toBe(true);
  });
});

describe('finding the way', () => {
  const plan = planFor('double', 4);
  const layout = layOutBracket(plan);

  it("follows an entrant down to the losers' side, and on to the title", () => {
    const { boxes, taken, ahead } = pathOf(
      new PaperTournament(plan).play(undefined, 2).bracket,
      layout,
      4,
    );
    expect(boxes.map(({ tie }) => tie.id)).toEqual(['winners-4-1', 'losers-4b']);
    expect(taken).toMatchObject([{ to: 'losers-4b', isDrop: true }]);
    expect(ahead.map(({ to }) => to)).toEqual(['losers-2a', 'grand-final']);
  });

  it('shows no way on for an entrant who is out', () => {
    expect(pathOf(new PaperTournament(plan).play(undefined, 4).bracket, layout, 4).ahead).toEqual(
      [],
    );
    expect(pathOf(new Bracket(plan), layout, 4).ahead).toHaveLength(2);
  });

  it('steps to the next tie in each direction, and stops at the edge', () => {
    const step = (x: number, y: number) =>
      neighbourOf(layout.boxes, layout.boxes[0], { x, y })?.tie.id;
    expect([step(0, 1), step(1, 0), step(0, -1), step(-1, 0)]).toEqual([
      'winners-4-2',
      'winners-2',
      undefined,
      undefined,
    ]);
  });

  it('searches names without regard to case or accents, a whole name first', () => {
    const names = ['Zoë the Great', 'ZOE', 'Al', 'Bo'];
    const entrants = plan.entrants.map((entrant, index) => ({ ...entrant, name: names[index] }));
    expect(searchPlan({ ...plan, entrants }, ' zoe')).toEqual([{ entrant: 2 }, { entrant: 1 }]);
    expect(searchPlan(plan, 'grand')).toEqual([{ tie: 'grand-final' }, { tie: 'reset' }]);
  });
});

describe('problems', () => {
  it.each(['heats', 'single', 'double', 'round-robin', 'swiss', 'groups'])(
    'are not found in a fresh %s draw',
    (format) => expect(few.flatMap((count) => problemsOf(planFor(format, count)))).toEqual([]),
  );

  it('name a tie that is left empty', () => {
    const move = { from: { tie: 'last-8-1', slot: 0 }, to: { tie: 'last-8-3', slot: 1 } };
    const plan = applyEdit(planFor('single', 5), { kind: 'move', ...move }, 0);
    expect(problemsOf(plan)).toMatchObject([{ severity: 'warning', tie: 'last-8-1' }]);
  });

  it('name only the rounds that a small map cannot seat', () => {
    const plan = applyEdit(planFor('heats', 16), { kind: 'round', round: 'final', maps: [0] }, 0);
    expect(seatingProblems(plan, ({ name }) => (name === 'map2' ? 2 : 4))).toEqual([
      {
        severity: 'error',
        round: 'round-1',
        message: 'The map "map2" has starts for 2 bots, and Heats needs 4.',
      },
    ]);
  });
});

it('the estimate shares matches among cores, but lets no round start early', () => {
  const plan = planFor('single', 16);
  const on = (cores: number) => describeDuration(estimateMs(plan, forecastOf(plan), 60_000, cores));
  expect([on(1), on(2), on(64)]).toEqual([
    'about 15 minutes',
    'about 8 minutes',
    'about 4 minutes',
  ]);
});
