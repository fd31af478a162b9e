import { InputError } from '@shared/input-error';
import type { Alias, CorrectionRecord, Label } from '@shared/records/people';
import type { Connection } from './connection';
import { found } from './found';

/** The smallest change to a name or a person. Libraries keep these, so a kind never changes shape. */
export type Step =
  | { kind: 'entry'; id: number; name: string; personId: number | null }
  | { kind: 'person'; id: number; name: string; mergedInto: number | null }
  | { kind: 'alias'; personId: number; alias: Alias; isHeld: boolean }
  | { kind: 'former-label'; entryId: number; label: Label; isHeld: boolean }
  | { kind: 'member'; entryId: number; personId: number; isHeld: boolean };

type EntryStep = Extract<Step, { kind: 'entry' }>;
type Row = Record<string, string | number | null>;

/** Changes names and people, and keeps the steps that take each change back. */
export class CorrectionStore {
  constructor(private readonly connection: Connection) {}

  /** Those that stand, newest first. */
  list(): CorrectionRecord[] {
    const sql = 'SELECT id, made_at AS madeAt, summary FROM corrections ORDER BY id DESC';
    return this.connection.all<CorrectionRecord>(sql);
  }

  /** The labels that still lead a hand-in to this entry, oldest first. */
  formerLabelsOf(entryId: number): Label[] {
    const sql = `SELECT name, author, person_id AS personId FROM former_labels
      WHERE entry_id = ? ORDER BY rowid`;
    return this.connection.all<Label>(sql, entryId);
  }

  /** Those that were this person's, whoever has the entry now. */
  formerLabelsBy(personId: number): { entryId: number; label: Label }[] {
    const sql = `SELECT entry_id AS entryId, name, author FROM former_labels
      WHERE person_id = ? ORDER BY rowid`;
    return this.connection
      .all<Omit<Label, 'personId'> & { entryId: number }>(sql, personId)
      .map(({ entryId, ...label }) => ({ entryId, label: { ...label, personId } }));
  }

  /** `work` takes each step, and returns what it did in plain words. Null if nothing changed. */
  make(work: (take: (step: Step) => void) => string): CorrectionRecord | null {
    return this.connection.transaction(() => {
      const undoSteps: Step[] = [];
      const summary = work((step) => undoSteps.unshift(...this.take(step)));
      if (undoSteps.length === 0) return null;
      const madeAt = Date.now();
      const sql = 'INSERT INTO corrections (made_at, summary, undo_steps) VALUES (?, ?, ?)';
      const id = this.connection.run(sql, madeAt, summary, JSON.stringify(undoSteps));
      return { id, madeAt, summary };
    });
  }

  /** Only the newest, since a later one may build on any other. */
  undo(id: number): void {
    this.connection.transaction(() => {
      const newest = this.connection.get<{ id: number; steps: string }>(
        'SELECT id, undo_steps AS steps FROM corrections ORDER BY id DESC LIMIT 1',
      );
      if (!newest || newest.id < id) throw new InputError('This change has already been undone.');
      if (newest.id > id)
        throw new InputError('Undo the later changes first. They are listed under People.');
      for (const step of JSON.parse(newest.steps) as Step[])
        this.take(step.kind === 'entry' ? this.withFreeName(step) : step);
      this.connection.run('DELETE FROM corrections WHERE id = ?', id);
    });
  }

  /** Returns the step that takes it back, or none if it changed nothing. */
  private take(step: Step): Step[] {
    switch (step.kind) {
      case 'entry':
        return this.labelEntry(step);
      case 'person':
        return this.namePerson(step);
      case 'alias':
        return this.hold(step, 'aliases', { person_id: step.personId, ...step.alias });
      case 'former-label': {
        const { name, author, personId } = step.label;
        const row = { entry_id: step.entryId, person_id: personId, author, name };
        return this.hold(step, 'former_labels', row);
      }
      case 'member': {
        const row = { entry_id: step.entryId, person_id: step.personId };
        return this.hold(step, 'entry_members', row);
      }
    }
  }

  /** An entry that was added since a change may have taken the old name. */
  private withFreeName(step: EntryStep): EntryStep {
    let free = step;
    for (let number = 2; this.namesakeOf(free); number++)
      free = { ...step, name: `${step.name} ${number}` };
    return free;
  }

  private namesakeOf({ id, name, personId }: EntryStep): Pick<Label, 'author'> | undefined {
    return this.connection.get<Pick<Label, 'author'>>(
      `SELECT author FROM credited_entries
       WHERE game = (SELECT game FROM entries WHERE id = ?) AND name = ? AND person_id IS ?
         AND id != ?`,
      id,
      name,
      personId,
      id,
    );
  }

  private labelEntry(step: EntryStep): Step[] {
    const { id, name, personId } = step;
    const sql = 'SELECT name, person_id AS personId FROM entries WHERE id = ?';
    const old = found(this.connection.get<Omit<Label, 'author'>>(sql, id), 'entry', id);
    if (old.name === name && old.personId === personId) return [];
    const namesake = this.namesakeOf(step);
    if (namesake) {
      const whose = namesake.author ? `by ${namesake.author}` : 'with no author';
      throw new InputError(`This game already has an entry called "${name}" ${whose}.`);
    }
    const update = 'UPDATE entries SET name = ?, person_id = ?, is_relabelled = 1 WHERE id = ?';
    this.connection.run(update, name, personId, id);
    return [{ ...step, ...old }];
  }

  private namePerson(step: Step & { kind: 'person' }): Step[] {
    const { id, name, mergedInto } = step;
    const sql = 'SELECT name, merged_into AS mergedInto FROM people WHERE id = ?';
    const row = this.connection.get<Pick<typeof step, 'name' | 'mergedInto'>>(sql, id);
    const old = found(row, 'person', id);
    if (old.name === name && old.mergedInto === mergedInto) return [];
    const update = 'UPDATE people SET name = ?, merged_into = ? WHERE id = ?';
    this.connection.run(update, name, mergedInto, id);
    this.connection.run('UPDATE entries SET is_relabelled = 1 WHERE person_id = ?', id);
    return [{ ...step, ...old }];
  }

  /** Adds or removes one row. The table and the row's keys are this file's own words. */
  private hold(step: Extract<Step, { isHeld: boolean }>, table: string, row: Row): Step[] {
    const [columns, values] = [Object.keys(row), Object.values(row)];
    const where = `FROM ${table} WHERE ${columns.map((column) => `${column} IS ?`).join(' AND ')}`;
    const wasHeld = this.connection.get(`SELECT 1 ${where}`, ...values) !== undefined;
    if (wasHeld === step.isHeld) return [];
    const insert = `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`;
    this.connection.run(step.isHeld ? insert : `DELETE ${where}`, ...values);
    return [{ ...step, isHeld: wasHeld }];
  }
}
