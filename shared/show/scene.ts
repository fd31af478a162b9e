import type { Settings } from '../games/settings';
import type { Status } from '../records/result';
import type { PlanMap } from '../tournament/plan';

/** All that the room may know at one moment. The projector is given nothing else. */
export type Scene =
  | OpeningScene
  | BriefingScene
  | MapsScene
  | MatchScene
  | ResultScene
  | BracketScene
  | TableScene
  | PodiumScene
  | AwardsScene
  | SeasonScene;

export interface Contestant {
  readonly id: number;
  readonly name: string;
  readonly author: string;
}

/** The opening shows a larger field by its faces alone. */
export const mostNamedInOpening = 12;

export interface OpeningScene {
  readonly kind: 'opening';
  /** In seeding order. */
  readonly field: readonly Contestant[];
}

export interface BriefingScene {
  readonly kind: 'briefing';
  readonly title: string;
  readonly lines: readonly string[];
}

export interface MapsScene extends Billing {
  readonly kind: 'maps';
  /** Null is the world of a game without maps, which grows from the seed. */
  readonly maps: readonly (PlanMap | null)[];
  readonly seed: string;
  readonly settings: Settings;
}

/** How a scene is announced. */
export interface Billing {
  readonly title: string;
  /** Such as the map, and which match of a best-of this is. */
  readonly details: readonly string[];
}

interface Corner {
  readonly contestant: Contestant;
  /** Its tournament so far. */
  readonly form: string;
  /** Its wins in this tie. Null where the tie is a single match. */
  readonly wins: number | null;
}

export interface MatchScene extends Billing {
  /** `waiting` is for a replay that is wanted before its match has been played. */
  readonly kind: 'line-up' | 'waiting' | 'replay';
  /** In seat order. */
  readonly corners: readonly Corner[];
}

interface Finisher {
  readonly contestant: Contestant;
  readonly seat: number;
  readonly rank: number;
  readonly score: number;
  readonly status: Status;
  readonly wins: number | null;
  readonly goesOn: boolean;
}

export interface ResultScene extends Billing {
  readonly kind: 'result';
  readonly headline: string;
  /** What the match means for its tie, and whether the organiser overruled it. */
  readonly remarks: readonly string[];
  readonly isOverruled: boolean;
  readonly scoreHeading: string;
  /** Best first. */
  readonly finishers: readonly Finisher[];
}

export interface BoxLine {
  readonly contestant: Contestant | null;
  /** Stands in for the contestant: "Bye", or where one will come from. */
  readonly placeholder: string;
  /** The tie that fills this line. */
  readonly source: string | null;
  readonly fate: 'open' | 'through' | 'beaten';
  readonly figure: string;
}

export interface TieBox {
  readonly id: string;
  readonly name: string;
  readonly lines: readonly BoxLine[];
}

export interface BracketScene extends Billing {
  readonly kind: 'bracket';
  /** The tie that has just been decided. */
  readonly focus: string | null;
  readonly columns: readonly (readonly TieBox[])[];
}

export interface TableLine {
  readonly contestant: Contestant;
  /** Null until it has played. */
  readonly rank: number | null;
  readonly figures: readonly (number | null)[];
  /** Places gained by the last match, or lost if negative. */
  readonly climb: number;
  /** How it did in the tie that has just been decided. `played` is for a run, which nobody wins. */
  readonly latest: 'won' | 'drew' | 'lost' | 'played' | 'won-tonight' | null;
  /** Whether rows are left out above it. */
  readonly followsGap: boolean;
  readonly isInQualifyingPlace: boolean;
  readonly exit: 'withdrawn' | 'disqualified' | null;
}

export interface TableScene {
  readonly kind: 'table';
  readonly title: string;
  readonly headings: readonly string[];
  readonly lines: readonly TableLine[];
}

export interface PodiumScene {
  readonly kind: 'podium';
  readonly title: string;
  /** Best first. Those who share a rank share a step. */
  readonly steps: readonly { readonly rank: number; readonly holders: readonly Contestant[] }[];
}

export interface Award {
  readonly title: string;
  readonly contestant: Contestant;
  readonly citation: string;
}

export interface AwardsScene {
  readonly kind: 'awards';
  readonly awards: readonly Award[];
}

export interface SeasonScene extends Billing, Pick<TableScene, 'headings' | 'lines'> {
  readonly kind: 'season';
}

/** Copies field by field: an entrant also records the meetings that it went on to play. */
export function contestantOf({ id, name, author }: Contestant): Contestant {
  return { id, name, author };
}
