import { expect, test } from 'vitest';
import { cleanName, nameKey } from '@shared/room/names';

test.each([
  ['Ana Lee', 'ANA LEE'],
  ['Ana Lee', '  ana \t\u00a0 lee '],
  ['Ana', 'A\u200bn\u200da\u202e'],
  ['Ana', 'Ａｎａ'],
  ['Ana', '𝐀𝐧𝐚'],
  ['Ana', '\u0410n\u0430'],
  ['Zoë', 'Zoe\u0308'],
  ['Straße', 'STRASSE'],
  ['Οδυσσεύς', 'ΟΔΥΣΣΕΎΣ'],
])('%s and %j are one name', (first, second) => {
  expect(nameKey(second)).toBe(nameKey(first));
});

test('names that people can tell apart are different', () => {
  const names = ['Zoe', 'Zoë', 'Jo Ann', 'Joann', 'Анна', 'Anna', '李明', '李朋', '🐍', '🐢'];
  expect(new Set(names.map(nameKey)).size).toBe(names.length);
});

test('a name is tidied, and stays text', () => {
  expect(cleanName(' Ana\n\u202eLee\u0000')).toBe('Ana Lee');
  for (const name of ['<b>Bo</b>', '👩‍💻', 'می\u200cنا', 'é'.repeat(40), '🐍'.repeat(40)])
    expect(cleanName(name)).toBe(name);
});

test.each(['', '   ', '\u200b\u200d', '\u3164', '\u2800', '\u0301'])('%j is no name', (name) => {
  expect(() => cleanName(name)).toThrow('Type a name.');
});

test.each(['a'.repeat(41), '🐍'.repeat(41), `a${'\u0301'.repeat(500)}`])('too long: %#', (name) => {
  expect(() => cleanName(name)).toThrow('at most 40 characters');
});
