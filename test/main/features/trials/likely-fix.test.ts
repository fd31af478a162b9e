import { expect, test } from 'vitest';
import { likelyFix } from '@main/features/trials/likely-fix';

const semicolon = 'A semicolon is probably missing';
const firstError = 'Fix the first error';

// prettier-ignore
test.for([
  ['cpp', semicolon, 'a.cpp:3:3: error: expected ‘,’ or ‘;’ before ‘int’\na.cpp:4:9: error: ‘y’ was not declared in this scope'],
  ['cpp', semicolon, 'a.cpp:3:3: error: expected initializer before ‘y’\na.cpp:4:9: error: ‘x’ was not declared in this scope'],
  ['c', semicolon, "a.c:1:9: warning: implicit declaration of function 'puts'\na.c:2:1: error: expected ';' before '}' token"],
  ['java', semicolon, "A.java:2: error: ';' expected\nA.java:5: error: cannot find symbol"],
  ['rust', semicolon, 'error: expected `;`, found keyword `let`\nerror[E0432]: unresolved import `crate::plan`'],
  ['cpp', 'A name is misspelt', 'a.cpp:2:1: error: ‘cuot’ was not declared in this scope\na.cpp:3:3: error: expected ‘;’ before ‘int’'],
  ['cpp', 'never defined', "a.cpp:(.text+0x5): undefined reference to `plan()'\ncollect2: error: ld returned 1 exit status"],
  ['cpp', firstError, 'a.cpp:2:1: error: too many arguments to function ‘void f()’\n  2 | f("out of memory");'],
  ['java', firstError, 'A.java:2: error: unreported exception FileNotFoundException; must be caught or declared to be thrown'],
  ['java', 'The name Sytem is misspelt', 'A.java:2: error: package Sytem does not exist'],
  ['rust', 'The bot imports crate::plan, which does not exist', 'error[E0432]: unresolved import `crate::plan`'],
  ['typescript', 'Fix the syntax', 'a.ts:1: error: Expected ";" but found "x"'],
  ['typescript', 'Hand in the whole project', "a.ts:1: error: Cannot find module '../plan'"],
] as const)('%s that does not compile is told “%s” (%#)', ([language, fix, output]) => {
  const text = `The bot does not compile.\n${output}`;
  expect(
    likelyFix({ language, protocol: 'kept-alive', status: 'crash', isBuilt: false, text }),
  ).toContain(fix);
});
