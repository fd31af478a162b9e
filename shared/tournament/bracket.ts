import { itemAt, valueFor } from '../collections';
import { finish, type Steps } from '../steps';
import { applyEdit } from './edits/apply-edit';
import { standingEdits, standingPlayEntries } from './edits/standing-edits';
import type { EditMade, Fixture, LogEntry, Place, PlayEntry } from './log';
import { nextInTie } from './next-in-tie';
import type { Entrant, Occupant, Plan, Round, Slot, Tie } from './plan';
import { type TableLine, tableLines } from './tables/table-lines';
import { TableStage } from './tables/table-stage';
import { TieHistory } from './tie-history';
import { appearanceIn, meetingKey, type TieState } from './tie-state';

const itemsInStep = 500;

/** A match that can be played now. */
export interface DueMatch {
  readonly tie: string;
  readonly lineUp: string;
  readonly key: string;
  readonly fixture: Fixture;
  /** In seat order. */
  readonly versionIds: readonly number[];
}

/**
 * A plan as its log leaves it. Applying an entry costs only as much as the ties that it touches,
 * and a tie's state keeps its identity until it changes.
 */
export class Bracket {
  /** With every standing edit applied. */
  readonly plan: Plan;
  /** Those not undone, oldest first. */
  readonly edits: readonly EditMade[];
  readonly entrants: ReadonlyMap<number, Entrant>;
  private readonly rounds: ReadonlyMap<string, Round>;
  private readonly history: TieHistory;
  private readonly tables: TableStage;
  private readonly states = new Map<string, TieState>();
  /** By the id of a tie or a table: the ties that its places fill. */
  private readonly fedBy = new Map<string, Set<Tie>>();
  private readonly needRuling = new Set<string>();
  private readonly needPlay = new Set<string>();
  private readonly undecided = new Set<string>();
  private resultCount = 0;

  constructor(original: Plan, log: readonly LogEntry[] = [], isInSteps = false) {
    this.edits = standingEdits(log);
    const plan = this.edits.reduce((edited, { edit, id }) => applyEdit(edited, edit, id), original);
    this.plan = plan;
    this.entrants = new Map(plan.entrants.map((entrant) => [entrant.id, entrant]));
    this.rounds = new Map(plan.rounds.map((round) => [round.id, round]));
    this.history = new TieHistory(plan, this.edits);
    this.tables = new TableStage(plan, this.entrants, (id) => this.tie(id));
    if (!isInSteps) finish(this.take(log));
  }

  /** The same as the constructor, for a caller that must stop now and then to stay responsive. */
  static *inSteps(original: Plan, log: readonly LogEntry[]): Steps<Bracket> {
    const bracket = new Bracket(original, log, true);
    yield* bracket.take(log);
    return bracket;
  }

  private *take(log: readonly LogEntry[]): Steps<void> {
    let done = 0;
    for (const entry of standingPlayEntries(log)) {
      if (done++ % itemsInStep === 0) yield;
      if (entry.type === 'paired' || entry.type === 'table') this.tables.add(entry);
      else this.history.add(entry);
    }
    for (const tie of this.plan.ties) {
      if (done++ % itemsInStep === 0) yield;
      this.refresh(tie);
      for (const slot of tie.slots) {
        const source = slot.kind === 'place' ? slot.tie : slot.kind === 'standing' && slot.table;
        if (source) this.fedBy.set(source, (this.fedBy.get(source) ?? new Set()).add(tie));
      }
    }
  }

  /** In bracket order. */
  get ties(): TieState[] {
    return [...this.states.values()];
  }

  get isFinished(): boolean {
    return this.undecided.size === 0 && this.tables.areDecided();
  }

  get decidedCount(): number {
    return this.states.size - this.undecided.size;
  }

  /** Matches whose results count. */
  get playedCount(): number {
    return this.resultCount;
  }

  tie(id: string): TieState {
    return valueFor(this.states, id);
  }

  /** For an id that an edit may have taken away. */
  findTie(id: string): TieState | undefined {
    return this.states.get(id);
  }

  /** A table as it is shown, best first. No fixture depends on this order. */
  table(id: string): { rows: readonly TableLine[]; isDecided: boolean } {
    const decided = this.tables.decidedRows(id);
    const rows = decided ?? this.tables.rowsSoFar(id);
    return {
      rows: tableLines(this.tables.table(id), rows, this.entrants, !this.fedBy.has(id)),
      isDecided: decided !== null,
    };
  }

  /** Longest waiting first. */
  *dueMatches(): Generator<DueMatch> {
    for (const tie of this.needPlay) {
      const { lineUp, matches, players } = this.tie(tie);
      const versions = new Map(players.map(({ entrant, versionId }) => [entrant, versionId]));
      for (const { fixture, key, played } of matches) {
        if (played || lineUp === null) continue;
        const versionIds = fixture.seats.map((entrant) => valueFor(versions, entrant));
        yield { tie, lineUp, key, fixture, versionIds };
      }
    }
  }

  apply(entry: PlayEntry): void {
    if (entry.type !== 'paired' && entry.type !== 'table') {
      this.history.add(entry);
      this.refresh(this.tie(entry.tie).tie);
      return;
    }
    this.tables.add(entry);
    if (entry.type === 'table') this.refreshFedBy(entry.table);
    else for (const { tie } of this.ties.filter(({ lineUp }) => lineUp === null)) this.refresh(tie);
  }

  /**
   * Applies the entries, and answers with the same state under a new identity, for views that
   * compare by identity. Nothing is copied, so use only the answer from then on.
   */
  advancedBy(entries: readonly PlayEntry[]): Bracket {
    for (const entry of entries) this.apply(entry);
    return Object.assign(Object.create(Bracket.prototype) as Bracket, this);
  }

  /** Makes and applies every decision that the results so far allow. The caller logs them. */
  makeRulings(): PlayEntry[] {
    return finish(this.makeRulingsInSteps());
  }

  *makeRulingsInSteps(): Steps<PlayEntry[]> {
    const entries: PlayEntry[] = [];
    const make = (entry: PlayEntry) => {
      this.apply(entry);
      entries.push(entry);
    };
    for (;;) {
      // One pass also reaches the ties that are added on the way. Asking a set for its first item
      // each time would step over all that were deleted before it.
      for (const tie of this.needRuling) {
        while (this.needRuling.has(tie)) make(this.ruleOn(this.tie(tie)));
        if (entries.length % itemsInStep === 0) yield;
      }
      const entry = this.tables.nextRuling();
      if (!entry) return entries;
      make(entry);
    }
  }

  private ruleOn({ tie, round, players, lineUp, basis, matches }: TieState): PlayEntry {
    const entrants = players.map(({ entrant }) => entrant);
    const results = matches.flatMap(({ fixture, played }) =>
      played ? [{ fixture, result: played.result }] : [],
    );
    const ruling = nextInTie({ plan: this.plan, round, tie, entrants }, results);
    return { ...ruling, tie: tie.id, lineUp: lineUp ?? '', basis };
  }

  private refresh(tie: Tie): void {
    const state = this.derive(tie);
    this.resultCount += resultsIn(state) - resultsIn(this.states.get(tie.id));
    this.states.set(tie.id, state);

    const isOpen = state.places === null;
    const isPlaying = state.matches.some(({ played }) => played === null);
    setMembership(this.undecided, tie.id, isOpen);
    setMembership(this.needPlay, tie.id, isPlaying);
    setMembership(this.needRuling, tie.id, isOpen && state.lineUp !== null && !isPlaying);
    if (isOpen) return;
    this.refreshFedBy(tie.id);
    if (tie.table !== undefined && this.tables.noteDecided(tie.table, tie.id))
      this.refreshFedBy(tie.table);
  }

  private refreshFedBy(source: string): void {
    for (const next of this.fedBy.get(source) ?? []) {
      if (this.tie(next.id).lineUp === null) this.refresh(next);
    }
  }

  private derive(tie: Tie): TieState {
    const round = valueFor(this.rounds, tie.round);
    const isSkipped = tie.resets !== undefined && needsNoReset(this.tie(tie.resets));
    const occupants = tie.slots.map((slot) => (isSkipped ? 'bye' : this.occupantOf(tie, slot)));
    // Each state is written out whole, as spreading objects is several times slower.
    if (occupants.includes(null))
      return {
        tie,
        round,
        occupants,
        players: [],
        forfeits: [],
        lineUp: null,
        basis: '',
        matches: [],
        places: null,
      };

    const meeting = meetingKey({ tie, occupants });
    const present = occupants.filter((occupant) => typeof occupant === 'number');
    const players = present.flatMap((entrant) => {
      const appearance = appearanceIn(valueFor(this.entrants, entrant), meeting);
      return appearance ? [{ entrant, ...appearance }] : [];
    });
    const forfeits = present.filter((id) => !players.some(({ entrant }) => entrant === id));
    const lineUp = players
      .map(({ entrant, swappedBy }) => (swappedBy ? `${entrant}v${swappedBy}` : entrant))
      .join();

    const mostUnopposed = round.contest.kind === 'runs' ? 0 : Math.max(tie.advance, 1);
    const reason = forfeits.length > 0 ? 'Had a walkover' : 'Had a bye';
    const isContested = players.length > mostUnopposed;
    const course =
      isContested && players.length >= this.plan.game.seats.min
        ? this.history.follow(tie, round, lineUp)
        : {
            basis: '',
            matches: [],
            places: isContested
              ? this.placesBySeeding(players)
              : players.map(({ entrant }) => ({ entrant, rank: 1, wins: 0, reason })),
          };
    const last = forfeits.map((entrant) => this.forfeitOf(entrant, present.length));
    const places = course.places && [...course.places, ...last];
    const { basis, matches } = course;
    return { tie, round, occupants, players, forfeits, lineUp, basis, matches, places };
  }

  /** For a tie that exits have left with too few for a match, but more than can go on. */
  private placesBySeeding(players: TieState['players']): Place[] {
    const reason = 'Placed by seeding, as too few were left for a match';
    return this.plan.entrants
      .filter(({ id }) => players.some(({ entrant }) => entrant === id))
      .map(({ id }, index) => ({ entrant: id, rank: index + 1, wins: 0, reason }));
  }

  private forfeitOf(entrant: number, rank: number): Place {
    const hasWithdrawn = valueFor(this.entrants, entrant).exit === 'withdrawn';
    const reason = hasWithdrawn ? 'Withdrew' : 'Was disqualified';
    return { entrant, rank: Math.max(rank, 2), wins: 0, reason };
  }

  /** Whoever forfeits goes no further, not even to a losers' bracket. */
  private occupantOf(tie: Tie, slot: Slot): Occupant {
    switch (slot.kind) {
      case 'entrant':
        return slot.entrant;
      case 'bye':
        return 'bye';
      case 'place': {
        const { places, players } = this.tie(slot.tie);
        if (!places) return null;
        return slot.place > players.length ? 'bye' : itemAt(places, slot.place - 1).entrant;
      }
      case 'standing': {
        const rows = this.tables.decidedRows(slot.table);
        const row = rows?.[slot.place - 1];
        return rows && (row && !row.hasForfeited ? row.entrant : 'bye');
      }
      case 'paired': {
        const order = this.tables.pairingOf(tie.round);
        return order && (order[slot.position] ?? 'bye');
      }
    }
  }
}

function resultsIn(state: TieState | undefined): number {
  return state?.matches.filter(({ played }) => played).length ?? 0;
}

function needsNoReset({ places, players, occupants }: TieState): boolean {
  return places !== null && (players.length < 2 || places[0]?.entrant === occupants[0]);
}

function setMembership<Item>(set: Set<Item>, item: Item, isMember: boolean): void {
  if (isMember) set.add(item);
  else set.delete(item);
}
