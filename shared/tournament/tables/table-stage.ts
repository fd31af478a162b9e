import { itemAt, valueFor } from '../../collections';
import { fingerprint } from '../../random';
import type { RoundPaired, TableDecided, TableRow } from '../log';
import type { Entrant, Plan, Table } from '../plan';
import { isEmptyTie, type TieState } from '../tie-state';
import { pairSwissRound } from './swiss-pairing';
import { rankTable } from './table-rows';

interface TableState {
  readonly table: Table;
  readonly ties: string[];
  readonly openTies: Set<string>;
  /** Known once every tie is decided. */
  basis: string | null;
  /** Kept until another tie is decided, as several views ask for them. */
  rows: readonly TableRow[] | null;
}

/** The part of a bracket that looks at many ties at once: tables, and a Swiss round's pairing. */
export class TableStage {
  private readonly tables = new Map<string, TableState>();
  private readonly decisions = new Map<string, readonly TableRow[]>();
  private readonly pairings = new Map<string, readonly number[]>();
  /** A Swiss field's ties, round by round. */
  private readonly swissRounds = new Map<string, string[]>();
  /** By round: the basis of its pairing, once the round before is filled. */
  private readonly pairingBases = new Map<string, string>();

  constructor(
    private readonly plan: Plan,
    private readonly entrants: ReadonlyMap<number, Entrant>,
    private readonly stateOf: (tie: string) => TieState,
  ) {
    for (const table of plan.tables)
      this.tables.set(table.id, { table, ties: [], openTies: new Set(), basis: null, rows: null });
    for (const { id, table, round } of plan.ties) {
      if (table === undefined) continue;
      const progress = valueFor(this.tables, table);
      progress.ties.push(id);
      progress.openTies.add(id);
      if (progress.table.system !== 'swiss') continue;
      if (!this.swissRounds.get(round)?.push(id)) this.swissRounds.set(round, [id]);
    }
  }

  add(entry: RoundPaired | TableDecided): void {
    if (entry.type === 'table') {
      this.decisions.set(`${entry.table} ${entry.basis}`, entry.rows);
      return;
    }
    // Undoing an arrival or an exit takes back the pairings that reckoned with it.
    const key = `${entry.round} ${entry.basis}`;
    const stands =
      entry.order.every((id) => this.entrants.has(id)) &&
      entry.leftOut.every((id) => !this.entrants.has(id) || valueFor(this.entrants, id).exit);
    if (stands && !this.pairings.has(key)) this.pairings.set(key, entry.order);
  }

  /** Whether that was the table's last tie. */
  noteDecided(table: string, tie: string): boolean {
    const progress = valueFor(this.tables, table);
    progress.rows = null;
    if (!progress.openTies.delete(tie) || progress.openTies.size > 0) return false;
    const outcomes = progress.ties
      .map(this.stateOf)
      .map((state) => `${state.occupants.join()} ${state.lineUp} ${state.basis}`);
    progress.basis = fingerprint([progress.table.entrants.join(), ...outcomes]);
    return true;
  }

  table(id: string): Table {
    return valueFor(this.tables, id).table;
  }

  areDecided(): boolean {
    return this.plan.tables.every(({ id }) => this.decidedRows(id) !== null);
  }

  decidedRows(table: string): readonly TableRow[] | null {
    return this.decisions.get(`${table} ${valueFor(this.tables, table).basis}`) ?? null;
  }

  rowsSoFar(id: string): readonly TableRow[] {
    const progress = valueFor(this.tables, id);
    return (progress.rows ??= rankTable(progress.table, progress.ties.map(this.stateOf)));
  }

  pairingOf(round: string): readonly number[] | null {
    return this.pairings.get(`${round} ${this.pairingBasis(round)}`) ?? null;
  }

  /** One decision that the results so far allow, if there is any. */
  nextRuling(): RoundPaired | TableDecided | null {
    for (const [table, { basis }] of this.tables) {
      if (basis !== null && this.decidedRows(table) === null)
        return { type: 'table', table, basis, rows: this.rowsSoFar(table) };
    }
    const rounds = [...this.swissRounds.keys()];
    const next = rounds.findIndex((round, index) => index > 0 && this.pairingOf(round) === null);
    if (next < 0) return null;
    const { table, openTies } = itemAt([...this.tables.values()], 0);
    const earlier = rounds.slice(0, next).map((round) => valueFor(this.swissRounds, round));
    if (earlier.some((ties) => ties.some((tie) => openTies.has(tie)))) return null;

    const played = earlier.flat().map(this.stateOf);
    const leftOut = table.entrants.filter((id) => valueFor(this.entrants, id).exit);
    const rows = rankTable(table, played).filter(({ entrant }) => !leftOut.includes(entrant));
    const round = itemAt(rounds, next);
    const basis = this.pairingBasis(round) ?? '';
    return { type: 'paired', round, basis, order: pairSwissRound(rows, played), leftOut };
  }

  private pairingBasis(round: string): string | null {
    const known = this.pairingBases.get(round);
    if (known !== undefined) return known;
    const rounds = [...this.swissRounds.keys()];
    const previous = itemAt(rounds, rounds.indexOf(round) - 1);
    const ties = valueFor(this.swissRounds, previous);
    // A round is filled in order, so its last tie speaks for all.
    if (this.stateOf(itemAt(ties, ties.length - 1)).lineUp === null) return null;
    const meetings = ties.map(this.stateOf).filter((state) => !isEmptyTie(state));
    const basis = fingerprint([
      this.pairingBases.get(previous) ?? '',
      ...meetings.map(({ occupants }) => occupants.join()),
    ]);
    this.pairingBases.set(round, basis);
    return basis;
  }
}
