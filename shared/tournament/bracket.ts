import { valueFor } from '../collections';
import type { Fixture, LogEntry, MatchPlayed, Place } from './log';
import { nextInTie } from './next-in-tie';
import type { Entrant, Plan, Round, Slot, Tie } from './plan';

/** An entrant's id, a bye, or null while the tie that feeds the slot is undecided. */
export type Occupant = number | 'bye' | null;

export interface MatchState {
  readonly fixture: Fixture;
  readonly played: MatchPlayed | null;
}

export interface TieState {
  readonly tie: Tie;
  readonly round: Round;
  /** One for each slot. */
  readonly occupants: readonly Occupant[];
  /** See `AboutTie.lineUp`. Null until every slot is filled. */
  readonly lineUp: string | null;
  readonly matches: readonly MatchState[];
  /** Null until the tie is decided. A bye needs no match. */
  readonly places: readonly Place[] | null;
}

/** Everything logged about one line-up of one tie. */
interface TieRecord {
  matches: readonly MatchState[];
  places: readonly Place[] | null;
}

/**
 * A plan as its log leaves it. Applying an entry costs only as much as the ties that it touches,
 * and a tie's state keeps its identity until it changes.
 */
export class Bracket {
  readonly entrants: ReadonlyMap<number, Entrant>;
  private readonly rounds: ReadonlyMap<string, Round>;
  private readonly states = new Map<string, TieState>();
  private readonly records = new Map<string, TieRecord>();
  private readonly fedBy = new Map<string, Tie[]>();
  private readonly needRuling = new Set<string>();
  private readonly undecided = new Set<string>();

  constructor(
    readonly plan: Plan,
    log: readonly LogEntry[] = [],
  ) {
    this.entrants = new Map(plan.entrants.map((entrant) => [entrant.id, entrant]));
    this.rounds = new Map(plan.rounds.map((round) => [round.id, round]));
    for (const entry of log) this.record(entry);
    for (const tie of plan.ties) {
      this.fedBy.set(tie.id, []);
      for (const slot of tie.slots) {
        if (slot.kind === 'place') valueFor(this.fedBy, slot.tie).push(tie);
      }
      this.refresh(tie);
    }
  }

  /** In bracket order. */
  get ties(): TieState[] {
    return [...this.states.values()];
  }

  get isFinished(): boolean {
    return this.undecided.size === 0;
  }

  get decidedCount(): number {
    return this.states.size - this.undecided.size;
  }

  tie(id: string): TieState {
    return valueFor(this.states, id);
  }

  apply(entry: LogEntry): void {
    this.record(entry);
    this.refresh(this.tie(entry.tie).tie);
  }

  /** Makes and applies every decision that the results so far allow. The caller logs them. */
  makeRulings(): LogEntry[] {
    const entries: LogEntry[] = [];
    // A set's iterator also visits what is added on the way, so decisions cascade.
    for (const id of this.needRuling) {
      const { tie, round, occupants, lineUp, matches } = this.tie(id);
      if (lineUp === null) continue;
      const entrants = occupants.filter((occupant) => typeof occupant === 'number');
      const results = matches.flatMap(({ fixture, played }) =>
        played ? [{ fixture, result: played.result }] : [],
      );
      const ruling = nextInTie({ plan: this.plan, round, tie, entrants }, results);
      const entry = { ...ruling, tie: id, lineUp };
      this.apply(entry);
      entries.push(entry);
    }
    return entries;
  }

  private recordOf(tie: string, lineUp: string): TieRecord {
    const key = `${tie} ${lineUp}`;
    const record = this.records.get(key) ?? { matches: [], places: null };
    this.records.set(key, record);
    return record;
  }

  private record(entry: LogEntry): void {
    const record = this.recordOf(entry.tie, entry.lineUp);
    switch (entry.type) {
      case 'fixtures':
        record.matches = [
          ...record.matches,
          ...entry.fixtures.map((fixture) => ({ fixture, played: null })),
        ];
        break;
      case 'result':
        record.matches = record.matches.map((match) =>
          match.fixture.number === entry.fixture ? { ...match, played: entry } : match,
        );
        break;
      case 'decided':
        record.places = entry.places;
    }
  }

  private refresh(tie: Tie): void {
    const before = this.states.get(tie.id);
    const state = this.derive(tie);
    this.states.set(tie.id, state);

    const isOpen = state.places === null;
    const isIdle = state.lineUp !== null && state.matches.every(({ played }) => played !== null);
    setMembership(this.undecided, tie.id, isOpen);
    setMembership(this.needRuling, tie.id, isOpen && isIdle);
    if (before && before.places !== state.places) {
      for (const next of valueFor(this.fedBy, tie.id)) this.refresh(next);
    }
  }

  private derive(tie: Tie): TieState {
    const occupants = tie.slots.map((slot) => this.occupantOf(slot));
    const known = { tie, round: valueFor(this.rounds, tie.round), occupants };
    if (occupants.includes(null)) return { ...known, lineUp: null, matches: [], places: null };

    const entrants = occupants.filter((occupant) => typeof occupant === 'number');
    const lineUp = entrants.map((id) => valueFor(this.entrants, id).versionId).join();
    const fewestToPlay = known.round.contest.kind === 'runs' ? 1 : 2;
    if (entrants.length >= fewestToPlay)
      return { ...known, lineUp, ...this.recordOf(tie.id, lineUp) };
    const places = entrants.map((entrant) => ({ entrant, rank: 1, wins: 0, reason: 'Had a bye' }));
    return { ...known, lineUp, matches: [], places };
  }

  private occupantOf(slot: Slot): Occupant {
    if (slot.kind === 'entrant') return slot.entrant;
    if (slot.kind === 'bye') return 'bye';
    const { places } = this.tie(slot.tie);
    return places && (places[slot.place - 1]?.entrant ?? 'bye');
  }
}

function setMembership<Item>(set: Set<Item>, item: Item, isMember: boolean): void {
  if (isMember) set.add(item);
  else set.delete(item);
}
