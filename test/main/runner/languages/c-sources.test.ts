import { expect, test } from 'vitest';
import { translationUnits } from '@main/runner/languages/c/sources';
import type { BuildContext } from '@main/runner/languages/runtime';
import { scratchFolder } from '../../../support/scratch';

const main = '#include "plan.h"\nint main() {}';
const plan = { 'src/main.cpp': main, 'src/plan.h': '', 'src/plan.cpp': '#include "plan.h"' };

// prettier-ignore
test.each([
  ['a test', { 'checks/a.cpp': '#include <gtest/gtest.h>\n#include "../src/plan.cpp"' }, ['src/plan.cpp']],
  ['another program', { 'src/tool.cpp': main }, ['src/plan.cpp']],
  ['an older attempt', { 'old/main.cpp': main, 'old/plan.h': '', 'old/plan.cpp': '' }, ['src/plan.cpp old/plan.cpp', 'src/plan.cpp']],
  ['a file that no header speaks of', { 'src/extra.cpp': '', 'tools/draw.cpp': '' }, ['src/plan.cpp src/extra.cpp tools/draw.cpp', 'src/plan.cpp src/extra.cpp', 'src/plan.cpp']],
  ['a tool that includes its source', { 'tools/a.cpp': '#include "../src/plan.cpp"\nint main() {}' }, ['', 'src/plan.cpp']],
])('what is compiled with a main file that lies beside %s', async (_, more, expected) => {
  const files = { ...plan, ...more };
  const context = { folder: scratchFolder(files), files: Object.keys(files), mainFile: 'src/main.cpp' };
  const choices = await translationUnits(context as unknown as BuildContext, ['.cpp']);
  expect(choices.map((units) => units.slice(1).join(' '))).toEqual(expected);
});
