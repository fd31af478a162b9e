import { itemAt } from '../collections';
import { type CodeFile, tokensOf } from './tokens';

// Winnowing (Schleimer, Wilkerson and Aiken, 2003): hash every stretch of tokens, and keep the
// least hash of each window. Two sources that share a long enough passage keep the same hash.

const stretchLength = 16;
const windowLength = 4;
/** Below either of these, two honest solutions to one task look as much alike. */
const leastShare = 0.5;
const leastPrints = 20;
/** Fewer than this are not "most of the class", however small the class is. */
const leastCrowd = 5;

/** Lines of a file, from 1 and inclusive. */
interface Passage {
  readonly path: string;
  readonly from: number;
  readonly to: number;
}

/** Where each kept hash of one submission comes from. */
export type Fingerprints = ReadonlyMap<number, readonly Passage[]>;

export interface AlikeSide {
  readonly groupId: number;
  /** How much of its own code is in the other, from 0 to 1. */
  readonly share: number;
  readonly passages: readonly Passage[];
}

export type AlikePair = readonly [AlikeSide, AlikeSide];

export function fingerprintsOf(files: readonly CodeFile[]): Fingerprints {
  const prints = new Map<number, Passage[]>();
  for (const file of files) {
    const stretches = stretchesOf(file);
    let kept = -1;
    for (let start = 0; start + windowLength <= stretches.length; start++) {
      let least = start;
      for (let at = start + 1; at < start + windowLength; at++)
        if (itemAt(stretches, at).hash <= itemAt(stretches, least).hash) least = at;
      if (least === kept) continue;
      kept = least;
      const { hash, from, to } = itemAt(stretches, least);
      append(prints, hash, { path: file.path, from, to });
    }
  }
  return prints;
}

function stretchesOf(file: CodeFile) {
  const tokens = tokensOf(file);
  const codes = tokens.map(({ text }) =>
    hashOf(Array.from(text, (letter) => letter.charCodeAt(0))),
  );
  return tokens.slice(stretchLength - 1).map((last, start) => ({
    hash: hashOf(codes.slice(start, start + stretchLength)),
    from: itemAt(tokens, start).line,
    to: last.line,
  }));
}

function hashOf(values: readonly number[]): number {
  return values.reduce((hash, value) => {
    const mixed = Math.imul(hash ^ value, 0x9e3779b1);
    return mixed ^ (mixed >>> 15);
  }, 1);
}

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** The pairs worth a look, most alike first. `submissions` is by group id. */
export function findAlike(
  submissions: ReadonlyMap<number, Fingerprints>,
  courseFiles: readonly CodeFile[],
): AlikePair[] {
  const holders = new Map<number, number[]>();
  for (const [groupId, prints] of submissions)
    for (const hash of prints.keys()) append(holders, hash, groupId);
  for (const { hash } of courseFiles.flatMap(stretchesOf)) holders.delete(hash);
  for (const [hash, { length }] of holders)
    if (length >= leastCrowd && length > submissions.size / 2) holders.delete(hash);

  const own = new Map(
    [...submissions].map(([id, prints]) => [
      id,
      [...prints.keys()].filter((hash) => holders.has(hash)),
    ]),
  );
  const sideOf = (groupId: number, shared: readonly number[]): AlikeSide => ({
    groupId,
    share: shared.length / (own.get(groupId)?.length ?? 1),
    passages: merged(shared.flatMap((hash) => submissions.get(groupId)?.get(hash) ?? [])),
  });

  const pairs: AlikePair[] = [];
  for (const [groupId, hashes] of own) {
    const sharedWith = new Map<number, number[]>();
    for (const hash of hashes)
      for (const other of holders.get(hash) ?? [])
        if (other > groupId) append(sharedWith, other, hash);
    for (const [other, shared] of sharedWith) {
      const smaller = Math.min(hashes.length, own.get(other)?.length ?? 0);
      if (shared.length >= Math.max(leastPrints, leastShare * smaller))
        pairs.push([sideOf(groupId, shared), sideOf(other, shared)]);
    }
  }
  return pairs.sort((first, second) => percentAlike(second) - percentAlike(first));
}

/** Of the smaller of the two, so that padding a copy does not hide it. */
export function percentAlike([first, second]: AlikePair): number {
  return Math.round(100 * Math.max(first.share, second.share));
}

function merged(passages: readonly Passage[]): Passage[] {
  return [...Map.groupBy(passages, ({ path }) => path).values()].flatMap((inFile) => {
    const joined: Passage[] = [];
    for (const passage of inFile.toSorted((first, second) => first.from - second.from)) {
      const last = joined.at(-1);
      if (!last || passage.from > last.to + 1) joined.push(passage);
      else joined[joined.length - 1] = { ...last, to: Math.max(last.to, passage.to) };
    }
    return joined;
  });
}

export const likenessCaveat =
  'Similar code does not prove copying, so read both submissions. A shared tutorial, a library or allowed teamwork looks the same.';
