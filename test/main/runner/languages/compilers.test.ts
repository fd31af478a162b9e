import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test, type TestContext } from 'vitest';
import { outlineJava } from '@main/runner/languages/java/source';
import { sharedRunner } from '../../../support/runner';
import { scratchFolder } from '../../../support/scratch';
import { playBots, skipWithout } from '../../../support/services';

// To try other compilers, name them in RINGSIDE_USE_C, RINGSIDE_USE_CPP and RINGSIDE_USE_JAVA.

const runner = sharedRunner();
const played = { status: 'ok', replies: [{ lines: ['15'] }] };
const play = (files: Record<string, string>) => runner.playAlone(files, { timeLimitMs: 30_000 });

test.for([
  ['old C', 'c', { 'bot.c': 'int *unused = 1;\nmain() { printf("%d\\n", atoi("15")); return; }' }],
  [
    'C23',
    'c',
    { 'bot.c': '#include <limits.h>\nint main() { printf("%d\\n", 14 + BOOL_WIDTH); }' },
  ],
  [
    'C++23',
    'cpp',
    {
      'bot.cpp':
        '#include <string>\nint main() { if (std::string("a").contains("a")) puts("15"); }',
    },
  ],
] as const)('a bot in %s plays', async ([, language, files], context) => {
  await skipWithout(context, language);
  expect(await play(files)).toMatchObject(played);
});

describe('with clang, libc++ and no priorities for initialisers, as on a Mac', () => {
  async function useClang(context: TestContext) {
    const clang = 'clang++-14 -stdlib=libc++';
    const { failed } = await execa('sh', ['-c', `${clang} -E -x c++ -include version /dev/null`], {
      reject: false,
    });
    context.skip(failed, 'clang-14 and libc++-14-dev are not installed');
    const script = `#!/bin/sh\nexec ${clang} '-Dconstructor(priority)=constructor' "$@"`;
    const program = join(scratchFolder({ 'bin/clang++': script }), 'bin/clang++');
    chmodSync(program, 0o755);
    const { toolchains } = runner.services;
    await toolchains.choose('cpp', program);
    onTestFinished(() => toolchains.choose('cpp', null));
    context.skip((await toolchains.find('cpp')).program !== program, 'another compiler is named');
  }

  test('bits/stdc++.h is there, and a strategy that prints as it loads spoils no reply', async (context) => {
    await useClang(context);
    const folder = scratchFolder({
      'Early.cpp': `
        #include <bits/stdc++.h>
        #include "MoveStrategy.h"
        using namespace std;
        static int early = printf("early %d %d\\n", __gcd(12, 18), __lg(9));
        struct Early : MoveStrategy {
          Early(char team) : MoveStrategy(team) {}
          string move(Map*) override {
            printf("no line ending");
            _Exit(optional<int>(3).value());
          }
        };`,
    });
    const { result } = await playBots(runner.services, 'battleai', [folder, folder], {
      timeLimitMs: 30_000,
    });
    expect(result.players[0].problem).toEqual({
      reason: expect.stringContaining('exited with status 3'),
      stderr: 'early 6 3\nno line ending',
    });
  });
});

describe('Java’s main outside any class', () => {
  const classless =
    'class Bot { static int answer = 15; }\nvoid main() { IO.println(Bot.answer); }';

  test('is told from one in a class', () => {
    expect(outlineJava(classless).isClassless).toBe(true);
    expect(outlineJava('class Bot { void main() {} }').isClassless).toBe(false);
  });

  test.for(['Bot.java', 'my bot (1).java'])(
    'in %s plays, or names the Java that it needs',
    async (file, context) => {
      await skipWithout(context, 'java');
      const { version } = await runner.services.toolchains.find('java');
      const refused = {
        problem: {
          reason: expect.stringContaining(`needs Java 25 or newer. This computer has ${version}.`),
        },
      };
      expect(await play({ [file]: classless })).toMatchObject(
        Number(/\d+/.exec(version)) >= 25 ? played : refused,
      );
    },
  );
});
