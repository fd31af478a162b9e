import type { HandIn } from '@shared/records/hand-in';
import { type Destination, distinctNames, type PersonRecord } from '@shared/records/people';
import type { Connection } from './connection';
import { PersonStore } from './person-store';

/** What a hand-in says of whose it is, and what it is called. */
export interface Credit {
  readonly game: string;
  /** Empty when it is not known. */
  readonly author: string;
  readonly name: string;
  /** Settles who the author is, whatever their name or ids say. */
  readonly personId?: number | null;
  readonly handIn?: HandIn;
}

interface Found extends Destination {
  readonly isByFormerLabel: boolean;
}

/** These give a student a new number in each assignment, so another id is not another person. */
const numberedAfresh = ['moodle'];
const nowhere = { entryId: null, isByFormerLabel: false };

/** Decides which person and which entry a hand-in belongs to. */
export class Credits {
  private readonly people: PersonStore;

  constructor(private readonly connection: Connection) {
    this.people = new PersonStore(connection);
  }

  /** Bots handed in together are different bots, so a former name gives way to another's claim. */
  destinationsOf(credits: readonly Credit[]): Destination[] {
    const all = credits.map((credit) => this.find(credit));
    const taken = new Set(all.flatMap((one) => (one.isByFormerLabel ? [] : [one.entryId])));
    return all.map(({ isByFormerLabel, ...destination }) => {
      if (isByFormerLabel && taken.has(destination.entryId))
        return { ...destination, entryId: null };
      taken.add(destination.entryId);
      return destination;
    });
  }

  /** Adds whatever is new of the person, the entry and its team. Returns the entry's id. */
  settle(credit: Credit, destination: Destination, isHouse: boolean): number {
    const { game, name, author, handIn } = credit;
    const personId = this.settlePerson(author, handIn?.aliases ?? [], destination.personId);
    const entryId =
      destination.entryId ??
      // An earlier hand-in of the same import may have added it.
      this.entryCalled(game, personId, name) ??
      this.connection.run(
        `INSERT INTO entries (game, person_id, name, description, is_house) VALUES (?, ?, ?, '', ?)`,
        game,
        personId,
        name,
        Number(isHouse),
      );
    if (handIn && handIn.members.length > 0) this.setTeam(entryId, handIn.members);
    return entryId;
  }

  entryCalled(game: string, personId: number | null, name: string): number | null {
    const sql = 'SELECT id FROM entries WHERE game = ? AND name = ? AND person_id IS ?';
    return this.connection.get<{ id: number }>(sql, game, name, personId)?.id ?? null;
  }

  private find(credit: Credit): Found {
    const { author, personId, handIn } = credit;
    const people = personId
      ? [this.people.get(personId)]
      : this.candidates(author, handIn?.aliases ?? []);
    const namesakeIds = people.length > 1 ? people.map(({ id }) => id) : [];
    const options = people.map((person) => ({
      personId: person.id,
      ...this.findEntry(credit, person),
    }));
    const chosen = options.find(({ entryId }) => entryId !== null) ?? options[0];
    if (chosen) return { ...chosen, namesakeIds };
    return { personId: null, namesakeIds, ...(author ? nowhere : this.findEntry(credit, null)) };
  }

  /** An id settles it. A name fits anyone who does not have another id on the same platform. */
  private candidates(name: string, ids: readonly string[]): PersonRecord[] {
    for (const id of ids) {
      const known = this.people.withId(id);
      if (known) return [known];
    }
    const chosen = this.namesakeShownAs(name);
    if (chosen) return [chosen];
    const platforms = new Set(ids.map(platformOf).filter((one) => !numberedAfresh.includes(one)));
    return this.people
      .named(name)
      .filter(({ aliases }) =>
        aliases.every(({ kind, text }) => kind !== 'id' || !platforms.has(platformOf(text))),
      );
  }

  /** Where two people are called Ana, "Ana (2)" or "Ana (canvas:40219)" picks one, as lists show them. */
  private namesakeShownAs(text: string): PersonRecord | undefined {
    const [, name] = /^(.+) \(.+\)$/.exec(text) ?? [];
    if (name === undefined || this.people.named(name).length < 2) return undefined;
    const everyone = this.people.list();
    const names = distinctNames(everyone);
    return everyone.find(({ id }) => names.get(id) === text);
  }

  private findEntry({ game, author, name }: Credit, person: PersonRecord | null) {
    const personId = person?.id ?? null;
    const former = this.connection.all<{ entryId: number; author: string }>(
      `SELECT entry_id AS entryId, author FROM former_labels AS former
       JOIN entries ON entries.id = entry_id
       WHERE game = ? AND former.name = ? AND former.person_id IS ? ORDER BY former.rowid DESC`,
      game,
      name,
      personId,
    );
    // When two people with a `bot` each are merged, the author's old name still tells the two apart.
    const exact = former.find(
      (label) => label.author === author && author !== (person?.name ?? ''),
    );
    const current = this.entryCalled(game, personId, name);
    if (current !== null && !exact) return { entryId: current, isByFormerLabel: false };
    // A platform's hand-in is named after its author, who may have changed their name there.
    const eponymous =
      person && name === author ? this.entryCalled(game, personId, person.name) : null;
    const entryId = (exact ?? former[0])?.entryId ?? eponymous;
    return entryId === null ? nowhere : { entryId, isByFormerLabel: true };
  }

  private settlePerson(name: string, ids: readonly string[], chosenId: number | null) {
    const id =
      chosenId ?? this.candidates(name, ids)[0]?.id ?? (name ? this.people.add(name) : null);
    if (id !== null) this.people.learnIds(id, ids);
    return id;
  }

  private setTeam(entryId: number, members: HandIn['members']): void {
    this.connection.run('DELETE FROM entry_members WHERE entry_id = ?', entryId);
    for (const { name, aliases } of members) {
      const id = this.settlePerson(name, aliases, null);
      if (id !== null)
        this.connection.run('INSERT OR IGNORE INTO entry_members VALUES (?, ?)', entryId, id);
    }
  }
}

function platformOf(id: string): string {
  return id.replace(/:.*/s, '');
}
