import { expect, test } from 'vitest';
import { findNamedVersion, shortestNames } from '@shared/records/bot-names';
import type { EntryRecord, VersionRecord } from '@shared/records/entries';
import { objectionToWords, tidyWords } from '@shared/records/version-labels';

const labels = ['', 'Greedy', 'a@b 1.5'];
const versionsOf = (entryId: number) =>
  labels.map((label, at) => ({ entryId, number: at + 1, label }) as VersionRecord).toReversed();
const entries = (
  [
    ['solo', ''],
    ['bot', 'Ana'],
    ['bot', 'Ben'],
    ['bot', ''],
    ['Case', ''],
    ['case', 'Cy'],
    ['solo', 'Old', true],
    ['gone', '', true],
    ['zoë@uni.example', ''],
    ['solo@3', 'Dee'],
  ] as const
).map(
  ([name, author, isArchived = false], at) =>
    ({ id: at + 1, name, author, isArchived, current: versionsOf(at + 1)[1] }) as EntryRecord,
);
const find = (text: string) => findNamedVersion(entries, text, versionsOf);

test.each([
  ['a name is its current version', 'solo', 1, 2],
  ['in any case', 'SOLO@1', 1, 1],
  ['a number as screens write it', 'solo@v3', 1, 3],
  ['a label in any case', 'solo@greedy', 1, 2],
  ['a label with an @', 'solo@a@b 1.5', 1, 3],
  ['an author picks among namesakes', 'ben/bot@1', 3, 1],
  ['so does an id', 'id:4@Greedy', 4, 2],
  ['the typed case comes first', 'case', 6, 2],
  ['an archived entry that has no namesake', 'gone', 8, 2],
  ['a name with an @, typed decomposed', 'zoe\u0308@uni.example@1', 9, 1],
  ['a whole name comes before a version', 'solo@3', 10, 2],
])('%s', (_, text, entryId, number) => {
  expect(find(text)).toMatchObject({ entry: { id: entryId }, version: { entryId, number } });
});

test.each([
  ['bot@1', 'The library has 3 bots with this name. Write "Ana/bot@1", "Ben/bot@1" or "id:4@1".'],
  ['CASE', 'Write "Case" or "case".'],
  ['solo@4', 'solo@4: solo has no such version. It has v1, v2 “Greedy” and v3 “a@b 1.5”.'],
  ['solo@', 'solo has no such version'],
])('%s is refused', (text, message) => {
  expect(() => find(text)).toThrow(message);
});

test('a name that nothing has finds nothing', () => {
  expect(['nobody', 'nobody@1', '@1', 'id:99', 'Cy/bot'].map(find)).toEqual(Array(5).fill(null));
});

test('the shortest name of each entry leads back to it, and is no house bot’s', () => {
  const names = shortestNames(entries, ['Solo']);
  expect([...names.values()].map((name) => find(name)?.entry)).toEqual(entries);
  expect([1, 2, 7, 8].map((id) => names.get(id))).toEqual(['id:1', 'Ana/bot', 'Old/solo', 'gone']);
});

test.each([
  [' greedy ', 'Version 2 already has the label “Greedy”.'],
  ['12', 'looks like a version’s number'],
  ['V2', 'looks like a version’s number'],
  ['x'.repeat(41), 'at most 40 characters'],
  ['a\u001b[2J', 'control characters'],
  ['a\u202eb', 'control characters'],
])('the label %j is refused', (label, message) => {
  expect(objectionToWords({ label, note: '' }, versionsOf(1))).toContain(message);
});

test('a label is one line of up to 40 characters as a reader counts them, or none', () => {
  for (const label of ['', '1.2', '👍🏽'.repeat(40), 'two\nlines'])
    expect(objectionToWords({ label, note: '' }, versionsOf(1))).toBeNull();
  expect(tidyWords({ label: ' two\n lines', note: 'a\nb\n' })).toEqual({
    label: 'two lines',
    note: 'a\nb',
  });
  expect(objectionToWords({ label: '', note: 'x'.repeat(2001) }, [])).toContain('note');
});
