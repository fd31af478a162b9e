import type { Grading, Group, Student } from './grading';
import { isNear, spellingsOf, squashed, wordsOf } from './names';

/** Whether a student handed something in. */
export interface Attendance {
  readonly student: Student;
  readonly status: 'found' | 'doubtful' | 'missing';
  /** The submission when it is found, and the candidates when it is doubtful. */
  readonly groupIds: readonly number[];
  readonly isTeachersWord: boolean;
}

interface Person {
  readonly student: Student;
  readonly words: readonly string[];
  readonly spellings: ReadonlySet<string>;
  /** What only this student, or their team, would put on a hand-in. */
  readonly handles: readonly string[];
  readonly team: string;
}

/** Who a submission's name points to. */
interface Reading {
  readonly group: Group;
  readonly certain: ReadonlySet<Person>;
  readonly named: ReadonlySet<Person>;
  /** The words that might be the name of someone else. */
  readonly spare: readonly string[];
}

const filler =
  /^(\d+|v|and|my|bot|ai|final|late|copy|new|hw|homework|assignment|submission|project|main|src|zip|group|team)$/;
const teamWord = /^(group|groupe|gruppe|grupo|team|equipe|nhom)(?=.)/;
const shortestHandle = 4;
const longestRun = 8;
const mostCandidates = 5;

/** Matches the class list to the submissions. Anything short of certain is left to the teacher. */
export function callRoll(grading: Pick<Grading, 'students' | 'groups' | 'claims'>): Attendance[] {
  const people = grading.students.map(personOf);
  const readings = grading.groups.map((group) => read(group, people));
  return people.map((person): Attendance => {
    const { student } = person;
    const claim = grading.claims[student.key];
    if (claim !== undefined) {
      const groupIds = claim === null ? [] : [claim];
      return { student, status: claim ? 'found' : 'missing', groupIds, isTeachersWord: true };
    }
    const own = readings.filter(({ certain }) => certain.has(person));
    // A report beside a bot of the same name is not a second submission.
    const bots = own.filter(({ group }) => group.versionId !== null);
    const sure = bots.length > 0 ? bots : own;
    const candidates = sure.length > 0 ? sure : candidatesFor(person, readings);
    const status = sure.length === 1 ? 'found' : candidates.length > 0 ? 'doubtful' : 'missing';
    const groupIds = candidates.map(({ group }) => group.id);
    return { student, status, groupIds, isTeachersWord: false };
  });
}

function personOf(student: Student): Person {
  const words = wordsOf(student.name);
  const spellings = spellingsOf(words);
  const mailbox = student.email.replace(/@.*/, '');
  // An address such as ann.lee says no more than the name does.
  const handles = [student.id, /\d/.test(mailbox) ? mailbox : '']
    .map(squashed)
    .filter((handle) => handle.length >= shortestHandle);
  if (mailbox) spellings.add(squashed(mailbox));
  return { student, words, spellings, handles, team: teamOf(student.team) };
}

/** "Group 03" and "3" are the same team. */
function teamOf(text: string): string {
  return squashed(text)
    .replace(teamWord, '')
    .replace(/^0+(?=.)/, '');
}

function read(group: Group, people: readonly Person[]): Reading {
  const labels = [...new Set([group.author, group.name])].filter(Boolean);
  const words = labels.flatMap(wordsOf);
  const runs = runsOf(words);
  const teams = labels.map(teamOf);
  const positionsOf = (texts: Iterable<string>) =>
    [...texts].flatMap((text) => runs.get(text) ?? []);

  const identified = people.filter(
    ({ handles, team }) => positionsOf(handles).length > 0 || (team && teams.includes(team)),
  );
  const mentions = people
    .map((person) => ({ person, at: new Set(positionsOf(person.spellings)) }))
    .filter(({ at }) => at.size > 0);
  // "Ann Lee Smith" does not name Ann Lee as well.
  const named = mentions.filter(
    ({ at }) => !mentions.some((other) => other.at.size > at.size && covers(other.at, at)),
  );
  const used = new Set([
    ...named.flatMap(({ at }) => [...at]),
    ...identified.flatMap(({ handles }) => positionsOf(handles)),
  ]);
  const spare = words.filter((word, position) => !used.has(position) && !filler.test(word));
  const rivalsOf = ({ person, at }: (typeof named)[number]) =>
    named.filter(
      (other) => other.person !== person && [...at].some((position) => other.at.has(position)),
    );

  // Beside an author's name, the bot's own name is nobody's.
  const authorLength = group.author ? wordsOf(group.author).length : words.length;
  const isExplained = words
    .slice(0, authorLength)
    .every((word, position) => used.has(position) || filler.test(word));
  const alone = isExplained ? named.filter((mention) => rivalsOf(mention).length === 0) : [];
  const open = named.filter(
    (one) => !rivalsOf(one).some((rival) => identified.includes(rival.person)),
  );
  return {
    group,
    certain: new Set([...identified, ...alone.map(({ person }) => person)]),
    named: new Set(open.map(({ person }) => person)),
    spare,
  };
}

/** Each stretch of neighbouring words, run together, and the positions that it takes up. */
function runsOf(words: readonly string[]): Map<string, number[]> {
  const runs = new Map<string, number[]>();
  for (let start = 0; start < words.length; start++) {
    let text = '';
    const positions: number[] = [];
    for (const [offset, word] of words.slice(start, start + longestRun).entries()) {
      text += word;
      positions.push(start + offset);
      runs.set(text, [...(runs.get(text) ?? []), ...positions]);
    }
  }
  return runs;
}

function covers(outer: ReadonlySet<number>, inner: ReadonlySet<number>): boolean {
  return [...inner].every((position) => outer.has(position));
}

/** The likeliest first. */
function candidatesFor(person: Person, readings: readonly Reading[]): Reading[] {
  const likeness = ({ named, spare }: Reading) => {
    if (named.has(person)) return Number.MAX_SAFE_INTEGER;
    const joined = spare.join('');
    if ([...person.spellings].some((spelling) => isNear(spelling, joined))) return longestRun;
    const isIn = (word: string) =>
      spare.some(
        (other) =>
          isNear(word, other) ||
          (word.length >= 3 && (other.startsWith(word) || other.endsWith(word))),
      );
    return person.words.filter((word) => word.length > 1 && isIn(word)).length;
  };
  return readings
    .map((reading) => ({ reading, score: likeness(reading) }))
    .filter(({ score }) => score > 0)
    .sort((first, second) => second.score - first.score)
    .slice(0, mostCandidates)
    .map(({ reading }) => reading);
}
