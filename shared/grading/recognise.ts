import type { HandIn } from '../records/hand-in';
import { type Group, titleOf } from './grading';
import { squashed, wordsOf } from './names';

/** What a submission is known by, in a grading or freshly read. */
export interface Labelled {
  readonly name: string;
  readonly author: string;
  readonly origin: string;
  readonly handIn?: HandIn;
}

/** A long number may be a student's id. */
const anyonesWord =
  /^(\d{1,2}|v|my|(my)?(bot|ai|player|agent)|main|index|app|program|code|script|solution|strategy|source|src|submission|assignment|homework|hw|project|final|late|new|copy|fixed|archive|untitled|files?|downloads?)$/;

/** Such as `bot` or `main (2)`, which anyone might call their work. */
function isAnyonesName(name: string): boolean {
  return wordsOf(name).every((word) => anyonesWord.test(word));
}

/** Whether nothing says whose it is. */
export function isAnonymous({ name, author, handIn }: Labelled): boolean {
  return handIn?.isNameMissing === true || (author === '' && isAnyonesName(name));
}

const aliasesOf = ({ handIn }: Labelled) => handIn?.aliases ?? [];
const telling = (text: string) => (isAnyonesName(text) ? [] : [squashed(text)]);

/** The surest first. The teacher may have corrected a name, but not what the download calls it. */
const clues: readonly ((submission: Labelled) => readonly string[])[] = [
  aliasesOf,
  ({ origin }) => telling(origin.replace(/[/\\]+$/, '').replace(/^.*[/\\]|\.[a-z]\w*$/gi, '')),
  (submission) => telling(titleOf(submission)),
  ({ author, name }) => telling(author || name),
];

/** For each of `found`, the group whose work it is. Null unless a clue fits the two and no others. */
export function recognise(groups: readonly Group[], found: readonly Labelled[]): (Group | null)[] {
  const owners = new Map<Labelled, Group>();
  for (const clue of clues) {
    const taken = new Set(owners.values());
    const candidates = byClue(groups, clue);
    for (const [key, [submission, rival]] of byClue(found, clue)) {
      const [group, namesake] = candidates.get(key) ?? [];
      if (!submission || !group || rival || namesake) continue;
      if (owners.has(submission) || taken.has(group) || areNamesakes(submission, group)) continue;
      owners.set(submission, group);
      taken.add(group);
    }
  }
  return found.map((submission) => owners.get(submission) ?? null);
}

function byClue<Item extends Labelled>(items: readonly Item[], clue: (typeof clues)[number]) {
  const index = new Map<string, Item[]>();
  for (const item of items)
    for (const key of clue(item)) index.set(key, [...(index.get(key) ?? []), item]);
  return index;
}

/** A platform that gives two ids means two people, whatever they are called. */
function areNamesakes(one: Labelled, other: Labelled): boolean {
  const [ours, theirs] = [aliasesOf(one), aliasesOf(other)];
  return ours.length > 0 && theirs.length > 0 && !ours.some((alias) => theirs.includes(alias));
}
