import { itemAt } from '@shared/collections';
import type { Stored } from '@shared/games/game';
import type { Grading } from '@shared/grading/grading';
import type { ComparisonPlan, Contender } from '@shared/lab/plan';
import type { MatchRecord } from '@shared/records/matches';
import type { LogEntry } from '@shared/tournament/log';
import type { Entrant, Plan } from '@shared/tournament/plan';
import {
  type CorrectedLabel,
  type CorrectedLabels,
  relabelEdit,
  relabelEntrant,
} from '@shared/tournament/relabel';
import { numberRepeats } from '@shared/words';
import type { Connection } from './connection';

type Named = Pick<CorrectedLabel, 'name' | 'author'>;
type Sides = Pick<ComparisonPlan, 'new' | 'old' | 'field'>;

/**
 * Plans, logs and replays keep the names that they were saved with, and are never rewritten. The
 * stores read them through this, which puts the corrected names in their place. What names no
 * corrected entry passes through untouched.
 */
export class Labels {
  constructor(private readonly connection: Connection) {}

  onPlan(tournamentId: number, json: string): string {
    const labels = this.corrected();
    if (labels.size === 0) return json;
    if (!this.entrantsOf(tournamentId).some(({ entryId }) => labels.has(entryId))) return json;
    const plan = JSON.parse(json) as Stored<Plan>;
    const entrants = plan.entrants.map((entrant) => relabelEntrant(entrant, labels));
    return JSON.stringify({ ...plan, entrants });
  }

  /** Only edits are changed. A result's seats are known by their entrants, not by its names. */
  onLog(tournamentId: number, rows: string[]): string[] {
    const isEdit = (row: string) => row.includes('"type":"edit"');
    const labels = this.corrected();
    if (labels.size === 0 || !rows.some(isEdit)) return rows;
    const entrants = this.entrantsOf(tournamentId);
    return rows.map((row) => {
      const entry = isEdit(row) ? (JSON.parse(row) as LogEntry) : null;
      return entry?.type === 'edit' ? JSON.stringify(relabelEdit(entry, entrants, labels)) : row;
    });
  }

  onComparison<Value extends Sides>(plan: Value): Value {
    const stored = [plan.new, plan.old, ...plan.field];
    const labels = stored.map(({ versionId }) => this.ofVersion(versionId));
    if (labels.every((label) => label === undefined)) return plan;
    const contenders = stored.map((contender, index): Contender => {
      const version = /^ v\d+/.exec(contender.label.slice(contender.name.length))?.[0] ?? '';
      const { name, author } = labels[index] ?? contender;
      return { ...contender, name, author, label: name + version };
    });
    const distinct = numberRepeats(contenders.map(({ label }) => label));
    const all = contenders.map((one, index) => ({ ...one, label: itemAt(distinct, index) }));
    return { ...plan, new: itemAt(all, 0), old: itemAt(all, 1), field: all.slice(2) };
  }

  onGrading(grading: Grading): Grading {
    const { reference } = grading;
    const groups = grading.groups.map((group) =>
      group.versionId === null ? group : { ...group, ...this.ofVersion(group.versionId) },
    );
    const { name } = this.ofVersion(reference.versionId) ?? reference;
    return { ...grading, groups, reference: { ...reference, name } };
  }

  /** What to call each seat, or null if the names that it was played under stand. */
  ofSeats({ seats, comparisonId, result }: MatchRecord): string[] | null {
    if (seats.every(({ versionId }) => !this.ofVersion(versionId))) return null;
    const row = this.connection.get<{ plan: string }>(
      'SELECT plan FROM comparisons WHERE id = ?',
      comparisonId,
    );
    if (!row) return numberRepeats(seats.map(({ name }) => name));

    const plan = JSON.parse(row.plan) as Sides;
    const listed = (sides: Sides) => [sides.new, sides.old, ...sides.field];
    const [stored, corrected] = [listed(plan), listed(this.onComparison(plan))];
    return seats.map(({ versionId, name }, seat) => {
      const played = itemAt(result.players, seat).name;
      // One version can be on both sides, and then only its label says which this was.
      const own = corrected.flatMap((contender, index) =>
        contender.versionId === versionId ? { contender, was: itemAt(stored, index).label } : [],
      );
      const same = own.find(({ contender, was }) => [was, contender.label].includes(played));
      return (same ?? own[0])?.contender.label ?? name;
    });
  }

  private ofVersion(versionId: number): Named | undefined {
    return this.connection.get<Named>(
      `SELECT name, author FROM versions JOIN credited_entries AS entries ON entries.id = entry_id
       WHERE versions.id = ? AND is_relabelled`,
      versionId,
    );
  }

  private corrected(): CorrectedLabels {
    const rows = this.connection.all<Named & { id: number; former: string }>(
      `SELECT id, name, author,
         (SELECT json_group_array(name) FROM former_labels WHERE entry_id = id) AS former
       FROM credited_entries WHERE is_relabelled`,
    );
    return new Map(
      rows.map(({ id, former, ...label }) => [
        id,
        { ...label, formerNames: JSON.parse(former) as string[] },
      ]),
    );
  }

  /** As they were stored, latecomers included. */
  private entrantsOf(tournamentId: number): Entrant[] {
    const rows = this.connection.all<{ entrant: string }>(
      `SELECT value AS entrant FROM tournament_plans, json_each(plan, '$.entrants')
       WHERE tournament_id = ?
       UNION ALL
       SELECT entry -> '$.edit.entrant' FROM tournament_log
       WHERE tournament_id = ? AND entry ->> 'type' = 'edit' AND entry ->> '$.edit.kind' = 'latecomer'`,
      tournamentId,
      tournamentId,
    );
    return rows.map(({ entrant }) => JSON.parse(entrant) as Entrant);
  }
}
