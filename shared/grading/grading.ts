import { range } from '../collections';
import type { Game } from '../games/game';
import { deriveSeed } from '../games/seeds';
import type { Settings } from '../games/settings';
import type { HandIn } from '../records/hand-in';
import type { PlanMap } from '../tournament/plan';
import type { Grounds, Mark } from './grounds';
import type { Scheme } from './scheme';

/** All that is stored of a grading, besides its matches. The report is derived from the two. */
export interface Grading {
  readonly name: string;
  readonly game: Game;
  readonly seed: string;
  readonly settings: Settings;
  readonly timeLimitMs: number | null;
  readonly format: string;
  readonly reference: { readonly name: string; readonly versionId: number };
  /** Empty for a game whose world grows from the seed. */
  readonly maps: readonly PlanMap[];
  readonly groups: readonly Group[];
  readonly scheme: Scheme;
  readonly students: readonly Student[];
  /** The teacher's word on whose work is whose, by student key. Null is nothing handed in. */
  readonly claims: Readonly<Record<string, number | null>>;
  readonly tournamentId: number | null;
  /** Absent from what release 0.1.0 stored, where the tournament's own champion stands. */
  readonly title?: TitleDecision | null;
}

/** The teacher's word on a title that no match decided. */
export interface TitleDecision {
  /** The versions that were level. The decision lapses when these change. */
  readonly among: readonly number[];
  /** Of groups. Empty gives the title to nobody. */
  readonly championIds: readonly number[];
}

/** One submission, and whoever is behind it. */
export interface Group {
  /** From 1, within its grading. */
  readonly id: number;
  readonly name: string;
  readonly author: string;
  /** Where it was found. */
  readonly origin: string;
  /** Only for what came in a learning platform's export. */
  readonly handIn?: HandIn;
  /** Null when it could not be read as a bot. */
  readonly versionId: number | null;
  readonly fault: Fault | null;
  readonly mark: Mark | null;
  /** Now or earlier. */
  readonly hasHeldTitle?: boolean;
}

/** Why a submission does not play. A missing runtime is this computer's fault, and earns no band. */
export interface Fault {
  readonly kind: NonNullable<Grounds['fault']>;
  readonly reason: string;
  readonly output: string;
}

/** A row of the class list. Whatever the list leaves out is empty. */
export interface Student {
  readonly key: string;
  readonly name: string;
  readonly id: string;
  readonly email: string;
  readonly team: string;
}

/** One meeting with the reference bot. In a game played alone, both run the same seed. */
export interface Contest {
  readonly key: string;
  readonly title: string;
  readonly seed: string;
  readonly mapVersionId: number | null;
  /** The submission's. */
  readonly seat: number;
}

/** Stands for the reference bot where a group's id is expected. */
export const referenceId = 0;
/** How many seeds stand in for maps, in a game that has none. */
const worldCount = 3;

export function isSolo({ game }: Pick<Grading, 'game'>): boolean {
  return game.seats.max === 1;
}

/** Every submission faces the same ones. */
export function contestsOf(grading: Pick<Grading, 'game' | 'seed' | 'maps'>): Contest[] {
  const { seeds } = grading.game;
  const worlds =
    grading.maps.length > 0
      ? grading.maps
      : range(worldCount).map((index) => ({ name: `World ${index + 1}`, versionId: null }));
  return worlds.flatMap(({ name, versionId }, index) =>
    range(isSolo(grading) ? 1 : 2).map((seat) => ({
      key: `${index} ${seat}`,
      title: isSolo(grading) ? name : `${name}, seat ${seat + 1}`,
      seed: deriveSeed(seeds, grading.seed, `reference ${index}`),
      mapVersionId: versionId,
      seat,
    })),
  );
}

export function isPlayable(group: Group): group is Group & { readonly versionId: number } {
  return group.versionId !== null && group.fault === null;
}

export function titleOf({ name, author }: Pick<Group, 'name' | 'author'>): string {
  return author && author !== name ? `${author}: ${name}` : name;
}
