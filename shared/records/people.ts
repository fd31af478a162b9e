import type { EntryRecord } from './entries';

/** Another way to know a person: a name that they had, or an id such as `canvas:40219`. */
export interface Alias {
  readonly kind: 'name' | 'id';
  readonly text: string;
}

/** Whoever entries are credited to, in any game. A team is one too. Two may share a name. */
export interface PersonRecord {
  readonly id: number;
  readonly name: string;
  readonly aliases: readonly Alias[];
  /** Those that they are the author of. */
  readonly entryIds: readonly number[];
  /** Those of the teams that they are in. */
  readonly teamEntryIds: readonly number[];
}

/** Whom results are credited to: a person, or an entry that stands for itself. */
export interface Side {
  readonly kind: 'person' | 'entry';
  readonly id: number;
}

/** The house bots' author is nobody in the room, so they stand for themselves, as does an entry with no author. */
export function sideOf({ id, personId, isHouse }: EntryRecord): Side {
  return personId === null || isHouse ? { kind: 'entry', id } : { kind: 'person', id: personId };
}

export function nameOfSide(entry: EntryRecord): string {
  return sideOf(entry).kind === 'person' ? entry.author : entry.name;
}

/** What an entry is called, and whose it is. With no person, the author is empty. */
export interface Label {
  readonly name: string;
  readonly author: string;
  readonly personId: number | null;
}

/** Where a hand-in would be saved. */
export interface Destination {
  /** Null for a person who is new to the library, or for no author. */
  readonly personId: number | null;
  /** Everyone whom the author's name fits, if that name is all there is to go by. */
  readonly namesakeIds: readonly number[];
  /** Null for a new entry. */
  readonly entryId: number | null;
}

export interface CorrectionRecord {
  readonly id: number;
  readonly madeAt: number;
  readonly summary: string;
}

/** By id. Those who share a name are told apart by a platform's id, or else by a number. */
export function distinctNames(people: readonly PersonRecord[]): Map<number, string> {
  const groups = [...Map.groupBy(people, ({ name }) => name).values()];
  return new Map(
    groups.flatMap((namesakes) =>
      namesakes.map(({ id, name, aliases }, index) => {
        const mark = aliases.find(({ kind }) => kind === 'id')?.text ?? index + 1;
        return [id, namesakes.length > 1 ? `${name} (${mark})` : name] as const;
      }),
    ),
  );
}
