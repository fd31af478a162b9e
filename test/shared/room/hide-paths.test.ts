import { expect, test } from 'vitest';
import { pathHider } from '@shared/room/hide-paths';

const hide = pathHider(['/club (2)/my library', '/home/kim', String.raw`D:\Kim Lee\Ringside`, '/']);

test.each([
  ['File "/code/source/lib/util.py", line 2', 'File "lib/util.py", line 2'],
  ['at f (file:///code/source/bot.mjs:1:7)', 'at f (bot.mjs:1:7)'],
  ['/club (2)/my library/builds/ab12/source/lib/util.py:3', 'lib/util.py:3'],
  ['file:///club%20(2)/my%20library/builds/ab12/source/bot.js:3', 'bot.js:3'],
  ['File "/home/kim/.pyenv/3.12/lib/json/decoder.py"', 'File "…/decoder.py"'],
  ['/home/kim/source/secret/host.py', '…/host.py'],
  ['HOME=/home/kim PATH=/usr/local/bin:/home/jo', 'HOME=… PATH=…/bin:…'],
  ['/usr/bin/ld: undefined reference', '…/ld: undefined reference'],
  ['g++ -I/opt/club/include', 'g++ -I…/include'],
  [String.raw`at D:\Kim Lee\Ringside\builds\ab12\source\bot.js:1`, 'at bot.js:1'],
  [String.raw`'D:\\Kim Lee\\Ringside\\runs\\7'`, "'…/7'"],
  [String.raw`File "C:\Program Files (x86)\Python\os.py"`, 'File "…/os.py"'],
])('%s', (text, hidden) => {
  expect(hide(text)).toBe(hidden);
});

test.each([
  'hp 3/4, either/or, 1 / 2',
  'src/lib/util.py ./data/book.txt',
  'https://example.org/usr/help',
  String.raw`/\/\ x:\n #..#`,
])('leaves %s alone', (text) => {
  expect(hide(text)).toBe(text);
});
