import type { Student } from './grading';
import { shortSpellingsOf, spellingsOf, squashed, wordsOf } from './names';

export interface Person {
  readonly student: Student;
  readonly words: readonly string[];
  readonly spellings: ReadonlySet<string>;
  /** What only this student would put on a hand-in. */
  readonly handles: readonly string[];
  readonly team: string;
}

const teamWord = /^(group|groupe|gruppe|grupo|team|equipe|nhom)(?=.)/;
const shortestHandle = 4;

/** A class, indexed by everything that a hand-in may call a student. */
export class Roster {
  readonly people: readonly Person[];
  readonly bySpelling: Lookup;
  readonly byShortSpelling: Lookup;
  readonly byWord: Lookup;
  readonly byHandle: Lookup;
  /** By what a platform may know them as. */
  readonly byAccount: Lookup;
  readonly byTeam: Lookup;

  constructor(students: readonly Student[]) {
    const people = students.map(personOf);
    this.people = people;
    this.bySpelling = indexed(people, ({ spellings }) => spellings);
    this.byShortSpelling = indexed(people, ({ words }) => shortSpellingsOf(words));
    this.byWord = indexed(people, ({ words }) => words);
    this.byHandle = indexed(people, ({ handles }) => handles);
    this.byAccount = indexed(people, ({ student }) =>
      // A short number is more likely a row's than an account's.
      [student.id, mailboxOf(student)].map(squashed).filter((text) => !/^\d{1,3}$/.test(text)),
    );
    this.byTeam = indexed(people, ({ team }) => [team]);
  }
}

type Lookup = (key: string) => readonly Person[];

/** Built on first use, as most classes need few of the indexes. */
function indexed(people: readonly Person[], keysOf: (person: Person) => Iterable<string>): Lookup {
  let index: Map<string, Person[]> | undefined;
  function build() {
    const built = new Map<string, Person[]>();
    for (const person of people) {
      for (const key of new Set(keysOf(person))) {
        if (!built.get(key)?.push(person)) built.set(key, [person]);
      }
    }
    return built;
  }
  return (key) => (key && (index ??= build()).get(key)) || [];
}

const mailboxOf = ({ email }: Student) => email.replace(/@.*/, '');

function personOf(student: Student): Person {
  const words = wordsOf(student.name);
  const spellings = spellingsOf(words);
  const mailbox = mailboxOf(student);
  // An address such as ann.lee says no more than the name does.
  const handles = [student.id, /\d/.test(mailbox) ? mailbox : '']
    .map(squashed)
    .filter((handle) => handle.length >= shortestHandle);
  if (mailbox) spellings.add(squashed(mailbox));
  return { student, words, spellings, handles, team: teamOf(student.team) };
}

/** "Group 03" and "3" are the same team. */
export function teamOf(text: string): string {
  return squashed(text)
    .replace(teamWord, '')
    .replace(/^0+(?=.)/, '');
}
