import { expect, test } from 'vitest';
import { standardLadderRules } from '@shared/lab/ladder';
import { Bracket } from '@shared/tournament/bracket';
import { layOutBracket } from '@shared/tournament/diagram/layout';
import { drawPlan } from '@shared/tournament/draw-plan';
import {
  catchUp,
  entriesInTail,
  type FollowedTournament,
  type TournamentSource,
} from '@shared/tournament/followed-tournament';
import { forecastOf } from '@shared/tournament/forecast';
import { standingsOf } from '@shared/tournament/standings';
import { rankTable } from '@shared/tournament/tables/table-rows';
import { scriptbotRules } from '@shared/games/scriptbot';
import { Random } from '@shared/random';
import { finish } from '@shared/steps';
import type { TournamentStore } from '@main/store/tournament-store';
import { ladderOf } from '@main/features/analysis/ratings';
import { planFor } from '../../../support/brackets';
import { inventHistory } from '../../../support/history';
import { PaperTournament } from '../../../support/paper-tournament';
import { freshServices } from '../../../support/services';

function sourceOf(tournaments: TournamentStore, id: number): TournamentSource {
  return {
    readTail: async (knownEntries) => tournaments.tail(id, knownEntries),
    finish: async (steps) => finish(steps),
  };
}

test('a log that is too long for one message arrives whole, from its start or its middle', async () => {
  const { library } = await freshServices();
  const paper = new PaperTournament(planFor('round-robin', 50)).play();
  expect(paper.log.length).toBeGreaterThan(entriesInTail + 10);
  const id = library.tournaments.create('League', paper.plan);
  const source = sourceOf(library.tournaments, id);
  library.tournaments.append(id, paper.log.slice(0, 10));
  const early = await catchUp(undefined, source);
  library.transaction(() => library.tournaments.append(id, paper.log.slice(10)));
  expect(JSON.parse(library.tournaments.tail(id, null).logJson)).toHaveLength(entriesInTail);
  for (const earlier of [undefined, early]) {
    const { log, bracket } = await catchUp(earlier, source);
    expect(log).toEqual(paper.log);
    expect(standingsOf(bracket)).toEqual(standingsOf(paper.bracket));
  }
});

test.each(['heats', 'double', 'round-robin', 'swiss', 'groups'])(
  'following the tail of a %s log gives the bracket of the whole log',
  async (format) => {
    const { tournaments } = (await freshServices()).library;
    const paper = new PaperTournament(planFor(format, 9));
    const id = tournaments.create('Night', paper.plan);
    let followed: FollowedTournament = await catchUp(undefined, sourceOf(tournaments, id));
    for (let step = 0; step < 4 || !paper.bracket.isFinished; step++) {
      if (step === 2)
        paper.edit({ kind: 'exit', entrant: 1, exit: 'withdrawn', isRetroactive: false });
      else if (step === 3) paper.undo();
      else paper.play(undefined, 1);
      tournaments.append(id, paper.log.slice(followed.log.length));

      const before = followed.bracket;
      followed = await catchUp(followed, sourceOf(tournaments, id));
      const whole = new Bracket(paper.plan, paper.log);
      expect(followed.bracket).not.toBe(before);
      expect(followed.bracket.ties).toEqual(whole.ties);
      expect(followed.bracket.playedCount).toBe(whole.playedCount);
      expect(standingsOf(followed.bracket)).toEqual(standingsOf(whole));
    }
    expect(followed.bracket.isFinished).toBe(true);
    expect(tournaments.tail(id, paper.log.length)).toMatchObject({ planJson: null, logJson: '[]' });
  },
);

test.each([
  ['round-robin', 20, {}],
  ['round-robin', 21, { bestOf: 3 }],
  ['groups', 25, { heatSize: 13 }],
])(
  'a sketch of %s for %i begins as the plan does, and forecasts the same',
  (format, count, options) => {
    const plan = planFor(format, count, options);
    const sketch = drawPlan({ ...plan, entries: plan.entrants }, [], 40);
    const drawn = sketch.rounds.filter(({ undrawnTies }) => !undrawnTies).map(({ id }) => id);
    expect(sketch.ties.length).toBeLessThan(50);
    expect(sketch.ties).toEqual(plan.ties.filter(({ round }) => drawn.includes(round)));
    expect(layOutBracket(sketch).columns.map(({ round }) => round.id)).toEqual(drawn);
    const { fewest, most } = forecastOf(plan);
    expect(forecastOf(sketch)).toMatchObject({ fewest, most });
  },
);

test('the analyst answers as the main thread would, and outlasts a failure', async () => {
  const { library, analyst } = await freshServices();
  inventHistory(library, 50);
  // The made-up matches have no replays.
  await expect(analyst.ask('typicalMatchMs', scriptbotRules.game.id)).rejects.toThrow(/replay/);
  const ladder = await analyst.ask('ladder', scriptbotRules.game.id, standardLadderRules);
  expect(ladder.rungs).toHaveLength(6);
  expect(ladder).toEqual(ladderOf(library, scriptbotRules.game, standardLadderRules));
});

test('a Swiss too large to pair in one piece has no rematch, second bye or needless float', () => {
  const random = Random.forPurpose('1', 'large Swiss');
  const paper = new PaperTournament(planFor('swiss', 401)).play(({ fixture }) =>
    fixture.seats.map(() => random.below(1000)),
  );
  const meetings = paper.bracket.ties.map(({ occupants }) =>
    occupants.map(String).toSorted().join(),
  );
  expect(new Set(meetings).size).toBe(201 * 9);

  const [table] = paper.plan.tables;
  for (const [index, { id }] of paper.plan.rounds.entries()) {
    const rows = rankTable(table, paper.bracket.ties.slice(0, 201 * index));
    const points = new Map<unknown, number>(rows.map((row) => [row.entrant, row.points]));
    const floats = paper.bracket.ties.filter(
      ({ round, occupants: [first, second] }) =>
        round.id === id && second !== 'bye' && points.get(first) !== points.get(second),
    );
    // At most one pair across each gap between two totals.
    expect(floats.length).toBeLessThan(new Set(points.values()).size);
  }
});
