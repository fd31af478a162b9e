import { deriveSeed } from '../games/seeds';
import { Random } from '../random';
import type { Fixture } from './log';
import { hasFirstDraw, type Plan, type Round, type Tie } from './plan';
import { mapForBlock, mapsOf } from './round-maps';

/** A tie whose entrants are all known. */
export interface Meeting {
  readonly plan: Plan;
  readonly round: Round;
  readonly tie: Tie;
  readonly entrants: readonly number[];
}

/** The most matches that a tie plays before sudden death. */
export function regularMatchCount(plan: Pick<Plan, 'maps' | 'rounds'>, round: Round): number {
  const { contest } = round;
  if (contest.kind !== 'every-map') return contest.matches;
  return contest.matchesPerMap * Math.max(mapsOf(plan, round).length, 1);
}

/**
 * A tie's matches come in blocks that share a map and a seed while the seats rotate.
 * Nothing here depends on when a match is played, so any number of jobs gives the same tournament.
 */
export function fixtureAt(meeting: Meeting, index: number): Fixture {
  const { plan, round, entrants } = meeting;
  const { contest } = round;
  const regular = regularMatchCount(plan, round);
  const blockSize = contest.kind === 'every-map' ? contest.matchesPerMap : entrants.length;
  const isSuddenDeath = index >= regular;
  // Each sudden-death match is a block of its own, so that a stalemate moves on to a new map.
  const block = isSuddenDeath
    ? Math.ceil(regular / blockSize) + index - regular
    : Math.floor(index / blockSize);

  const order = firstSeats(meeting);
  // The first draw began its rotation afresh in each block, and again for sudden death.
  const firstDrawTurns = isSuddenDeath ? index - regular + 1 : index % blockSize;
  const rotation = (hasFirstDraw(plan) ? firstDrawTurns : index) % order.length;

  return {
    number: index + 1,
    seats: [...order.slice(rotation), ...order.slice(0, rotation)],
    mapVersionId: mapForBlock(plan, round, block)?.versionId ?? null,
    seed: seedOf(meeting, block),
    isSuddenDeath,
  };
}

/**
 * The seats of a tie's first match, by lot. A table already shares out the first seat evenly, so one
 * lot serves all its ties.
 */
function firstSeats({ plan, tie, entrants }: Meeting): readonly number[] {
  if (hasFirstDraw(plan)) return entrants;
  return Random.forPurpose(plan.seed, `${tie.table ?? tie.id}/seats`).shuffled(entrants);
}

/** Runs are comparable only on the same seeds, and the first is the one that was announced. */
function seedOf({ plan, round, tie }: Meeting, block: number): string {
  const derive = (owner: string) => deriveSeed(plan.game.seeds, plan.seed, `${owner}/${block}`);
  if (round.contest.kind !== 'runs') return derive(tie.id);
  return block === 0 ? plan.seed : derive(round.id);
}
