import { itemAt } from '../collections';
import { deriveSeed } from '../games/seeds';
import type { Fixture } from './log';
import type { Plan, PlanMap, Round, Tie } from './plan';

/** A tie whose entrants are all known. */
export interface Meeting {
  readonly plan: Plan;
  readonly round: Round;
  readonly tie: Tie;
  readonly entrants: readonly number[];
}

export function mapsOf({ maps }: Pick<Plan, 'maps'>, round: Round): readonly PlanMap[] {
  return round.maps?.map((position) => itemAt(maps, position)) ?? maps;
}

/** The most matches that a tie plays before sudden death. */
export function regularMatchCount(plan: Pick<Plan, 'maps'>, round: Round): number {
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
  const rotation = (isSuddenDeath ? index - regular + 1 : index % blockSize) % entrants.length;
  // Left to the whole pool, each round opens on a different map.
  const firstMap = contest.kind === 'every-map' || round.maps ? 0 : plan.rounds.indexOf(round);
  const pool = mapsOf(plan, round);
  const map = pool.length > 0 ? itemAt(pool, (firstMap + block) % pool.length) : null;

  return {
    number: index + 1,
    seats: [...entrants.slice(rotation), ...entrants.slice(0, rotation)],
    mapVersionId: map?.versionId ?? null,
    seed: seedOf(meeting, block),
    isSuddenDeath,
  };
}

/** Runs are comparable only on the same seeds, and the first is the one that was announced. */
function seedOf({ plan, round, tie }: Meeting, block: number): string {
  const derive = (owner: string) => deriveSeed(plan.game.seeds, plan.seed, `${owner}/${block}`);
  if (round.contest.kind !== 'runs') return derive(tie.id);
  return block === 0 ? plan.seed : derive(round.id);
}
