import { resolve } from 'node:path';
import { parseSync, Visitor } from 'vite';
import { expect, it } from 'vitest';
import plugin from '../../../scripts/lint/layers.js';

const layers = {
  '.': ['main renderer', 'shared'],
  main: ['services', 'top', 'left right', 'bottom', '*'],
};

/** Vite has oxlint's parser. Oxlint's own RuleTester cannot run on Electron's Node. */
function objectionsTo(path: string, code: string): string[] {
  const filename = resolve(import.meta.dirname, '../../..', path);
  const messages: string[] = [];
  const report = ({ message }) => messages.push(message);
  const visits = plugin.rules.downwards.create({ filename, options: [layers], report });
  const { program, errors } = parseSync(filename, code);
  expect(errors).toEqual([]);
  new Visitor(visits).visit(program);
  return messages;
}

it.each([
  ['main/top/a.ts', `import { b } from '../bottom/b';`],
  ['main/top/deep/a.ts', `import type { B } from '@main/left/b';`],
  ['main/top/a.ts', `import { b } from './b'; export { b };`],
  ['main/bottom/a.ts', `import { b } from '@shared/maps/b';`],
  ['main/bottom/a.ts', `import { b } from '../loose';`],
  ['main/loose.ts', `import { b } from './other';`],
  ['main/bottom/a.ts', `import { z } from 'zod';`],
])('allows in %s: %s', (path, code) => {
  expect(objectionsTo(path, code)).toEqual([]);
});

it.each([
  `import { b } from '../top/b';`,
  `import { b } from '@main/top/deep/b';`,
  `import type { B } from '../top/b';`,
  `import { type B } from '../top/b';`,
  `type B = import('../top/b').B;`,
  `import '../top/b';`,
  `await import('../top/b');`,
  `export * from '../top/b';`,
  `export type { B } from '../top/b';`,
])('refuses the upward %s', (code) => {
  expect(objectionsTo('main/bottom/a.ts', code)).toEqual([
    'In main, bottom may import only what is below it, and top is not.',
  ]);
});

it.each([
  ['main/left/a.ts', '../right/b', /left may .* right is not/],
  ['main/top/a.ts', '../services', /top may .* services is not/],
  ['main/loose.ts', './bottom/b', /loose may .* bottom is not/],
  ['shared/maps/a.ts', '@main/bottom/b', /shared may .* main is not/],
  ['renderer/ui/a.ts', '@main/bottom/b', /renderer may .* main is not/],
  ['main/new/a.ts', '../bottom/b', /List new above bottom, under "main"/],
])('refuses in %s an import of %s', (path, source, message) => {
  expect(objectionsTo(path, `import '${source}';`)).toEqual([expect.stringMatching(message)]);
});
