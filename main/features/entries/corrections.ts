import { InputError } from '@shared/input-error';
import type { Correction } from '@shared/ipc/people';
import type { EntryRecord } from '@shared/records/entries';
import type { Alias, CorrectionRecord, Label, PersonRecord } from '@shared/records/people';
import { listed } from '@shared/words';
import type { Step } from '@main/store/correction-store';
import type { Library } from '@main/store/library';

type Asked<Kind> = Extract<Correction, { kind: Kind }>;

/** Corrects a name or a person as one change that can be undone. Null if nothing changed. */
export function correct(library: Library, correction: Correction): CorrectionRecord | null {
  return library.corrections.make((take) => {
    const corrector = new Corrector(library, take);
    switch (correction.kind) {
      case 'label-entry':
        return corrector.labelEntry(correction);
      case 'edit-person':
        return corrector.editPerson(correction);
      case 'merge-people':
        return corrector.mergePeople(correction);
    }
  });
}

/** Each public method takes the steps of one correction, and says what it did. */
class Corrector {
  constructor(
    private readonly library: Library,
    private readonly take: (step: Step) => void,
  ) {}

  labelEntry({ entryId, name, author, forgotten = [] }: Asked<'label-entry'>): string {
    const entry = this.library.entries.get(entryId);
    if (entry.isHouse) throw new InputError('A house bot comes with Ringside, and keeps its name.');
    const person = this.personFor(author);
    for (const label of forgotten) this.holdLabel(entryId, label, false);
    this.relabel(entry, name, person?.id ?? null);

    const changes = [
      name !== entry.name && `is now called ${name}`,
      entry.personId !== (person?.id ?? null) &&
        (person ? `is now by ${person.name}` : 'now has no author'),
    ].filter((change) => change !== false);
    return `${entry.name} ${listed(changes) || 'has fewer former names'}.`;
  }

  editPerson({ personId, name, aliases }: Asked<'edit-person'>): string {
    const person = this.changeable(personId);
    if (aliases) this.setAliases(person, aliases);
    if (name === person.name) return `${name} has new aliases.`;

    // An entry from a platform's export is named after its author.
    for (const entry of this.entriesOf(person)) {
      if (entry.name === person.name && this.isFree(entry, person.id, name))
        this.relabel(entry, name, person.id);
    }
    this.take({ kind: 'person', id: person.id, name, mergedInto: null });
    this.holdAlias(person, { kind: 'name', text: person.name }, true);
    this.holdAlias(person, { kind: 'name', text: name }, false);
    return `${person.name} is now called ${name}.`;
  }

  mergePeople({ personId, keptId }: Asked<'merge-people'>): string {
    const [person, kept] = [this.changeable(personId), this.changeable(keptId)];
    if (person.id === kept.id) throw new InputError('Choose two different people to merge.');

    const renamed = this.moveEntries(person, kept);
    for (const { entryId, label } of this.library.corrections.formerLabelsBy(person.id)) {
      const entry = this.library.entries.get(entryId);
      const isCurrent = entry.personId === kept.id && entry.name === label.name;
      this.holdLabel(entryId, label, false);
      if (!isCurrent) this.holdLabel(entryId, { ...label, personId: kept.id }, true);
    }
    for (const entryId of person.teamEntryIds) {
      this.take({ kind: 'member', entryId, personId: person.id, isHeld: false });
      this.take({ kind: 'member', entryId, personId: kept.id, isHeld: true });
    }
    for (const alias of [...person.aliases, { kind: 'name', text: person.name } as const]) {
      this.holdAlias(person, alias, false);
      if (alias.kind === 'id' || alias.text !== kept.name) this.holdAlias(kept, alias, true);
    }
    this.take({ kind: 'person', id: person.id, name: person.name, mergedInto: kept.id });
    return [`${person.name} is merged into ${kept.name}.`, ...renamed].join(' ');
  }

  /** Where both have an entry of one name, both are kept. Says which got a number. */
  private moveEntries(person: PersonRecord, kept: PersonRecord): string[] {
    const clashes = ({ name, ...entry }: EntryRecord) => !this.isFree(entry, kept.id, name);
    // The others move first, so that a number never takes one of their names.
    const inOrder = this.entriesOf(person).toSorted(
      (one, other) => Number(clashes(one)) - Number(clashes(other)),
    );
    return inOrder.flatMap((entry) => {
      let { name } = entry;
      for (let number = 2; !this.isFree(entry, kept.id, name); number++)
        name = `${entry.name} ${number}`;
      this.relabel(entry, name, kept.id);
      return name === entry.name ? [] : `Both had a ${entry.name}, so one is now called ${name}.`;
    });
  }

  /** The label that it had goes on leading to it. */
  private relabel(entry: EntryRecord, name: string, personId: number | null): void {
    if (entry.name === name && entry.personId === personId) return;
    this.take({ kind: 'entry', id: entry.id, name, personId });
    for (const label of this.library.corrections.formerLabelsOf(entry.id)) {
      if (label.name === name && label.personId === personId)
        this.holdLabel(entry.id, label, false);
    }
    const old = { name: entry.name, author: entry.author, personId: entry.personId };
    this.holdLabel(entry.id, old, true);
  }

  private setAliases(person: PersonRecord, aliases: readonly Alias[]): void {
    for (const old of person.aliases) {
      if (!aliases.some(({ kind, text }) => kind === old.kind && text === old.text))
        this.holdAlias(person, old, false);
    }
    for (const alias of aliases) {
      const owner = alias.kind === 'id' ? this.library.people.withId(alias.text) : null;
      if (owner && owner.id !== person.id) {
        throw new InputError(
          `${alias.text} belongs to ${owner.name}. Remove it there, or merge the two people.`,
        );
      }
      this.holdAlias(person, alias, true);
    }
  }

  private personFor(author: number | string): PersonRecord | null {
    const { people } = this.library;
    if (typeof author === 'number') return this.changeable(author);
    if (author === '') return null;
    const named = people.named(author).filter(({ name }) => name === author);
    if (named.length > 1)
      throw new InputError(
        `${named.length} people are called ${author}. Choose one from the list.`,
      );
    return this.changeable(named[0]?.id ?? people.add(author));
  }

  private changeable(id: number): PersonRecord {
    const person = this.library.people.get(id);
    if (this.library.people.isHouse(person.id))
      throw new InputError(`${person.name} is the author of the house bots. Choose another name.`);
    return person;
  }

  private entriesOf({ entryIds }: PersonRecord): EntryRecord[] {
    return entryIds.map((id) => this.library.entries.get(id));
  }

  private isFree({ game }: Pick<EntryRecord, 'game'>, personId: number, name: string): boolean {
    return this.library.credits.entryCalled(game, personId, name) === null;
  }

  private holdAlias({ id }: PersonRecord, alias: Alias, isHeld: boolean): void {
    this.take({ kind: 'alias', personId: id, alias, isHeld });
  }

  private holdLabel(entryId: number, label: Label, isHeld: boolean): void {
    this.take({ kind: 'former-label', entryId, label, isHeld });
  }
}
