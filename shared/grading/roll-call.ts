import type { Grading, Group, Student } from './grading';
import { isNear, squashed, wordsOf } from './names';
import { type Person, Roster, teamOf } from './roster';

/** Whether a student handed something in. */
export interface Attendance {
  readonly student: Student;
  readonly status: 'found' | 'doubtful' | 'missing';
  /** The submission when it is found, and the candidates when it is doubtful. */
  readonly groupIds: readonly number[];
  readonly isTeachersWord: boolean;
}

/** All that a submission says of who made it. */
export type Signature = Pick<Group, 'name' | 'author' | 'handIn'>;

/** Who a submission's name points to. */
interface Reading {
  readonly certain: ReadonlySet<Person>;
  readonly named: ReadonlySet<Person>;
  /** The words that might be the name of someone else. */
  readonly spare: readonly string[];
  /** It leaves out a part of the student's name. */
  readonly isShortened: boolean;
}

interface GroupReading extends Reading {
  readonly group: Pick<Group, 'id' | 'versionId'>;
}

interface Class extends Pick<Grading, 'students' | 'claims'> {
  readonly groups: readonly (Signature & GroupReading['group'])[];
}

const filler =
  /^(\d+|v|and|my|bot|ai|final|late|copy|new|hw|homework|assignment|submission|project|main|src|zip|group|team)$/;
const longestRun = 8;
const mostCandidates = 5;

/** Matches the class list to the submissions. Anything short of certain is left to the teacher. */
export function callRoll({ students, groups, claims }: Class): Attendance[] {
  const roster = new Roster(students);
  const readings = groups.map((group) => ({ group, ...read(group, roster) }));
  const credits = Map.groupBy(
    readings.flatMap((reading) => [...reading.certain].map((person) => ({ person, reading }))),
    ({ person }) => person,
  );
  const ownOf = (person: Person) => credits.get(person)?.map(({ reading }) => reading) ?? [];
  const open = readings.filter(
    ({ certain, named, spare }) => spare.length > 0 || [...named].some((one) => !certain.has(one)),
  );
  const offersFor = (person: Person) => {
    // A team may hand in once, under the name of any member.
    const ofTeam = new Set(roster.byTeam(person.team).flatMap(ownOf));
    return [...new Set([...candidatesFor(person, open), ...(ofTeam.size === 1 ? ofTeam : [])])];
  };
  return roster.people.map((person): Attendance => {
    const { student } = person;
    const claim = claims[student.key];
    if (claim !== undefined) {
      const groupIds = claim === null ? [] : [claim];
      return { student, status: claim ? 'found' : 'missing', groupIds, isTeachersWord: true };
    }
    const own = ownOf(person);
    // A report beside a bot of the same name is not a second submission.
    const bots = own.filter(({ group }) => group.versionId !== null);
    const sure = bots.length > 0 ? bots : own;
    const candidates = sure.length > 0 ? sure : offersFor(person);
    const status = sure.length === 1 ? 'found' : candidates.length > 0 ? 'doubtful' : 'missing';
    const groupIds = candidates.map(({ group }) => group.id);
    return { student, status, groupIds, isTeachersWord: false };
  });
}

/** How many submissions are by someone on the list: by their whole name, certainly, or likely. */
export function countMatches(students: readonly Student[], handIns: readonly Signature[]) {
  const roster = new Roster(students);
  const readings = handIns.map((handIn) => read(handIn, roster));
  const certain = readings.filter((reading) => reading.certain.size > 0);
  // Any two classes share a first name or two, so one word of several is no sign.
  const isLikely = ({ certain: sure, named, spare }: Reading) => {
    const shared = spare.flatMap(roster.byWord);
    const isEnough = spare.length === 1 ? shared.length > 0 : new Set(shared).size < shared.length;
    return sure.size + named.size > 0 || isEnough;
  };
  return {
    exact: certain.filter(({ isShortened }) => !isShortened).length,
    certain: certain.length,
    likely: readings.filter(isLikely).length,
  };
}

/** A team's submission is also read under the name of each member. */
function read({ name, author, handIn }: Signature, roster: Roster): Reading {
  const members = handIn?.members ?? [];
  const own = readName(author, name, handIn?.aliases ?? [], roster);
  if (members.length === 0) return own;
  const parts = members.map((member) => readName(member.name, '', member.aliases, roster));
  return {
    certain: new Set(parts.flatMap(({ certain }) => [...certain])),
    named: new Set([own.certain, ...parts.map(({ named }) => named)].flatMap((set) => [...set])),
    spare: parts.flatMap(({ spare }) => spare),
    isShortened: parts.some(({ isShortened }) => isShortened),
  };
}

/** Goes by whole names first, then by the platform's account, and then by a part of a name. */
function readName(author: string, name: string, aliases: readonly string[], roster: Roster) {
  const whole = readWhole(author, name, roster);
  if (whole.certain.size > 0) return whole;
  const accounts = aliases.flatMap((alias) =>
    roster.byAccount(squashed(alias.replace(/^\w+:/, ''))),
  );
  const words = wordsOf(author || name).filter((word) => !filler.test(word));
  const isShortened = accounts.length === 0;
  const people = isShortened ? roster.byShortSpelling(words.join('')) : accounts;
  if (people.length === 0 || (isShortened && whole.named.size > 0)) return whole;
  const named = new Set(people);
  return { certain: named.size === 1 ? named : new Set<Person>(), named, spare: [], isShortened };
}

function readWhole(author: string, name: string, roster: Roster): Reading {
  const labels = [...new Set([author, name])].filter(Boolean);
  const words = labels.flatMap(wordsOf);
  const runs = runsOf(words);
  const positionsOf = (texts: Iterable<string>) =>
    [...texts].flatMap((text) => runs.get(text) ?? []);

  const identified = [
    ...[...runs.keys()].flatMap(roster.byHandle),
    ...labels.map(teamOf).flatMap(roster.byTeam),
  ];
  const mentions = [...new Set([...runs.keys()].flatMap(roster.bySpelling))].map((person) => ({
    person,
    at: new Set(positionsOf(person.spellings)),
  }));
  // "Ann Lee Smith" does not name Ann Lee as well.
  const named = mentions.filter(
    ({ at }) => !mentions.some((other) => other.at.size > at.size && covers(other.at, at)),
  );
  const used = new Set([
    ...named.flatMap(({ at }) => [...at]),
    ...identified.flatMap(({ handles }) => positionsOf(handles)),
  ]);
  const spare = words.filter((word, position) => !used.has(position) && !filler.test(word));
  const isRival = (one: (typeof named)[number], other: (typeof named)[number]) =>
    other !== one && [...one.at].some((position) => other.at.has(position));

  // Beside an author's name, the bot's own name is nobody's.
  const authorLength = author ? wordsOf(author).length : words.length;
  const isExplained = words
    .slice(0, authorLength)
    .every((word, position) => used.has(position) || filler.test(word));
  const alone = named.filter((one) => isExplained && !named.some((other) => isRival(one, other)));
  const known = named.filter(({ person }) => identified.includes(person));
  const open = named.filter((one) => !known.some((other) => isRival(one, other)));
  return {
    certain: new Set([...identified, ...alone.map(({ person }) => person)]),
    named: new Set(open.map(({ person }) => person)),
    spare,
    isShortened: false,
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
function candidatesFor(person: Person, readings: readonly GroupReading[]): GroupReading[] {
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
