import { homedir } from 'node:os';
import { expect, test } from 'vitest';
import { typedPath } from '@main/files/typed-path';

test.each([
  ['  /opt/php \n', '/opt/php'],
  ['"/opt/my tools/php"', '/opt/my tools/php'],
  [" ' ~/bin/php ' ", `${homedir()}/bin/php`],
  ['“/opt/php”', '/opt/php'],
  ["/opt/ada's/~/php", "/opt/ada's/~/php"],
  ['~ada/php', '~ada/php'],
  ['""', ''],
])('%j means %j', (typed, path) => {
  expect(typedPath(typed)).toBe(path);
});
