import { synchroDonjonRules } from '@shared/games/synchro-donjon';
import { fingerprint, Random } from '@shared/random';
import { openingPosition, type Position } from '@shared/show/position';
import { fixtureKeyOf } from '@shared/tournament/fixture-key';
import { RunningOrder } from '@shared/show/running-order';
import type { BracketScene } from '@shared/show/scene';
import type { DueMatch } from '@shared/tournament/bracket';
import { championsOf } from '@shared/tournament/standings';
import { describe, expect, it } from 'vitest';
import { planFor } from '../../support/brackets';
import { games } from '../../support/games';
import { PaperTournament } from '../../support/paper-tournament';

const shapes = [
  ['heats', 9, { heatSize: 4, advance: 2 }],
  ['heats', 7, { heatSize: 3, bestOf: 2 }],
  ['single', 6, { bestOf: 3, thirdPlace: true }],
  ['double', 2, { bestOf: 3 }],
  ['double', 5, {}],
  ['round-robin', 5, {}],
  ['swiss', 7, {}],
  ['swiss', 10, {}],
  ['groups', 8, {}],
  ['series', 3, {}],
  ['leaderboard', 10, { bestOf: 2 }],
] as const;

/** Depends on the match alone, and draws often enough to call for sudden death. */
function scoresFor(match: DueMatch, salt: string): number[] {
  const random = Random.forPurpose('1', fingerprint([fixtureKeyOf(match), salt]));
  return match.fixture.seats.map(() => random.below(3));
}

function walk(paper: PaperTournament, from = openingPosition): RunningOrder[] {
  const steps: RunningOrder[] = [];
  for (let position: Position | null = from; position; position = steps.at(-1)!.next())
    steps.push(new RunningOrder(paper, position));
  return steps;
}

describe.each(shapes)('a show of %s for %i with %o', (format, count, options) => {
  const game = format === 'leaderboard' ? synchroDonjonRules.game : undefined;
  const plan = planFor(format, count, options, '1', game);
  const paper = new PaperTournament(plan).play((match) => scoresFor(match, 'first'));
  const steps = walk(paper);

  it('reveals every match once, and ends with the champion', () => {
    const results = paper.log.filter((entry) => entry.type === 'result').map(fixtureKeyOf);
    expect(steps.at(-1)!.position.revealed.toSorted()).toEqual(results.toSorted());
    const podium = steps.map((step) => step.scene()).find((scene) => scene.kind === 'podium')!;
    const champions = championsOf(paper.bracket).map(({ id }) => id);
    expect(podium.steps[0]!.holders.map(({ id }) => id)).toEqual(champions);
  });

  it('looks the same whatever the unrevealed results are, and whoever corrects them', () => {
    for (const [index, step] of steps.entries()) {
      const { position } = step;
      const isShown = (match: DueMatch) => position.revealed.includes(fixtureKeyOf(match));
      const scorer = (match: DueMatch) => scoresFor(match, isShown(match) ? 'first' : `${index}`);
      const other = new PaperTournament(plan).play(scorer);
      const hidden = other.log.findLast((entry) => entry.type === 'result')!;
      if (index % 2 === 0 && !position.revealed.includes(fixtureKeyOf(hidden))) {
        const verdicts = hidden.result.players.map((_, seat) => ({ rank: seat + 1, score: 99 }));
        other.edit({ kind: 'overrule', tie: hidden.tie, fixture: hidden.fixture, verdicts });
        other.play(scorer);
      }
      const twin = new RunningOrder(other, position);
      expect(twin.scene()).toEqual(step.scene());
      expect(twin.timeLeft(30)).toEqual(step.timeLeft(30));
      expect(twin.next()).toEqual(step.next());
    }
  });

  it('keeps its order however the matches finished', () => {
    const log = new Random(7n).shuffled(paper.log);
    const scenes = walk({ plan, log } as PaperTournament).map((step) => step.scene());
    expect(scenes).toEqual(steps.map((step) => step.scene()));
  });

  it('goes back through every scene but the replays', () => {
    const stills = steps.filter(({ position }) => position.stage !== 'replay');
    expect(stills.slice(1).map((step) => step.previous())).toEqual(
      stills.slice(0, -1).map(({ position }) => position),
    );
  });

  it('reaches the same end a round at a time', () => {
    let order = steps[0]!;
    for (let next = order.afterRound(); next; next = order.afterRound())
      order = new RunningOrder(paper, next);
    expect(order.position.revealed).toEqual(steps.at(-1)!.position.revealed);
  });
});

describe('a show', () => {
  it('waits for a match that has not been played, and then goes on', () => {
    const paper = new PaperTournament(planFor('single', 4));
    const stuck = walk(paper).at(-1)!;
    expect(stuck.scene().kind).toBe('waiting');
    expect(new RunningOrder(paper.play(), stuck.position).scene().kind).toBe('replay');
  });

  it('opens at the draw where an earlier release saved it', () => {
    const paper = new PaperTournament(planFor('single', 4)).play();
    const order = new RunningOrder(paper, { revealed: [], stage: 'standings' });
    expect(order.scene()).toMatchObject({ kind: 'bracket', title: 'The draw' });
    expect(order.next()).toEqual({ revealed: [], stage: 'line-up' });
  });

  it('tells the winner of a group’s tie from the loser', () => {
    const paper = new PaperTournament(planFor('groups', 8)).play(({ fixture }) => [
      ...fixture.seats,
    ]);
    const { lines } = walk(paper)
      .map((step) => step.scene())
      .find((scene) => scene.kind === 'table')!;
    expect(lines.flatMap(({ latest, figures }) => (latest ? [[latest, ...figures]] : []))).toEqual([
      ['won', 1, 0, 0, 1],
      ['lost', 0, 0, 1, 0],
    ]);
    expect(lines.map(({ climb }) => climb)).toEqual([0, 0, 0, 0]);
  });

  it.for([
    [16, 1, 4, []],
    [64, 1, 4, ['Showing 4 of 16']],
  ] as const)(
    'of %i in heats, with %i going on, draws %i heats after the first',
    ([count, advance, heats, details]) => {
      const paper = new PaperTournament(planFor('heats', count, { heatSize: 4, advance }));
      const scene = walk(paper.play(undefined, 1))
        .find((step) => step.position.stage === 'standings')!
        .scene() as BracketScene;
      expect(scene.columns.flat().filter(({ id }) => id.startsWith('heat-1-'))).toHaveLength(heats);
      expect(scene.details).toEqual(details);
    },
  );

  it('never draws three of four heats, however far the night has gone', () => {
    const paper = new PaperTournament(planFor('heats', 16, { heatSize: 4, advance: 2 })).play();
    const counts = walk(paper)
      .map((step) => step.scene())
      .filter((scene) => scene.kind === 'bracket')
      .map(({ columns }) => columns.flat().filter(({ id }) => id.startsWith('heat-1-')).length);
    expect(counts).toEqual([4, 4, 4, 4, 4, 0, 0, 0]);
  });

  it('draws the reset only once it is certain', () => {
    const paper = new PaperTournament(planFor('double', 4));
    paper.play(({ tie, fixture }) => {
      const isGrandFinal = paper.plan.ties.some(({ resets }) => resets === tie);
      return fixture.seats.map((id) => (isGrandFinal ? id : -id));
    });
    const reset = paper.plan.ties.find(({ resets }) => resets)!;
    const first = walk(paper).find((step) => JSON.stringify(step.scene()).includes(reset.name))!;
    expect(first.scene()).toMatchObject({ kind: 'bracket', focus: reset.resets });
  });

  it('follows an edit back from the podium, and an undo forward again', () => {
    const paper = new PaperTournament(planFor('single', 4)).play();
    const { position } = walk(paper).find((step) => step.scene().kind === 'podium')!;
    const { seats } = paper.bracket.ties[0]!.matches[0]!.fixture;
    const verdicts = seats.map((id) => ({ rank: id === 1 ? 2 : 1, score: 0 }));
    paper.edit({ kind: 'overrule', tie: paper.plan.ties[0]!.id, fixture: 1, verdicts });
    expect(new RunningOrder(paper, position).scene()).toMatchObject({
      kind: 'line-up',
      title: 'Final',
      corners: [{ contestant: { id: 4 } }, { contestant: { id: 2 } }],
    });
    paper.undo();
    expect(new RunningOrder(paper, position).scene().kind).toBe('podium');
  });

  it('leaves a replay whose match is ordered to be played again', () => {
    const paper = new PaperTournament(planFor('single', 4)).play();
    const { position } = walk(paper).find((step) => step.scene().kind === 'replay')!;
    paper.edit({ kind: 'replay', tie: paper.plan.ties[0]!.id, fixture: 1 });
    expect(new RunningOrder(paper, position).scene().kind).toBe('line-up');
  });

  it('gives an award only to an entrant who stands alone', () => {
    const paper = new PaperTournament(planFor('single', 4)).play(({ fixture }) => [
      ...fixture.seats,
    ]);
    const scene = walk(paper).at(-1)!.scene();
    expect(scene.kind === 'awards' && scene.awards.map(({ title }) => title)).toEqual([
      'Most wins',
      'Biggest surprise',
      'Best single match',
    ]);
  });
});

it.each(games)('$name gives awards only for statistics that it keeps', ({ vocabulary }) => {
  expect(Object.keys(vocabulary.stats)).toEqual(
    expect.arrayContaining(Object.keys(vocabulary.awards ?? {})),
  );
});
