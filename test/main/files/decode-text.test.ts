import { expect, test } from 'vitest';
import { examineFiles } from '@main/features/entries/examine-files';
import { parseClassList } from '@main/features/grading/read-class-list';
import { decodeText } from '@main/files/decode-text';

test.each([
  ['UTF-8', 'e78e8be88ab3', '王芳'],
  ['UTF-8 with a mark', 'efbbbfc3a9', 'é'],
  ['UTF-16 with a mark', 'fffee900', 'é'],
  ['big-endian UTF-16 with a mark', 'feff00e9', 'é'],
  [
    'Windows-1250',
    'a3756b61737a2057f36a63696b2c204d61b3676f727a6174610a',
    'Łukasz Wójcik, Małgorzata\n',
  ],
  ['Windows-1251', 'cfe5f2f0eee220c8e2e0ed0a', 'Петров Иван\n'],
  ['Windows-1252', '4efaf1657a0a', 'Núñez\n'],
  ['Shift JIS', '82b182f182c982bf82cd0a', 'こんにちは\n'],
])('%s is read', (_, hex, text) => {
  expect(decodeText(Buffer.from(hex, 'hex'))).toBe(text);
});

test('UTF-16 with no mark is refused with advice, in a bot and in a class list', () => {
  const content = Buffer.from('print("PASS")\n', 'utf16le');
  expect(examineFiles([{ path: 'bot.py', content }], { name: 'bot' }).problem).toMatch(
    /^bot\.py: .* Save it as UTF-8\.$/,
  );
  expect(() => parseClassList(Buffer.from('Ann Lee\n', 'utf16le'))).toThrow(/UTF-16.*CSV UTF-8/);
});
