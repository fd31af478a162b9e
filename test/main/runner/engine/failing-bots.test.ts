import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Language } from '@shared/languages';
import { Playback } from '@shared/replay/playback';
import { sharedRunner } from '../../../support/runner';
import { scratchFolder } from '../../../support/scratch';
import { playBots, skipWithout } from '../../../support/services';

const runner = sharedRunner();

async function playAgainstPasser(file: string, source: string, request = {}) {
  const folder = scratchFolder({ [file]: source, 'passer.js': 'console.log("PASS")' });
  const paths = [join(folder, file), join(folder, 'passer.js')];
  const settings = { rounds: 1, order: '12' };
  return playBots(runner.services, 'scriptbot', paths, { settings, ...request });
}

const failures: [string, Language, string, string, string, RegExp, RegExp][] = [
  [
    'bad Java',
    'java',
    'Bot.java',
    'class Bot { void main( }',
    'crash',
    /does not compile/,
    /^Bot\.java:1: error/,
  ],
  ['Java with no main', 'java', 'Bot.java', 'class Bot {}', 'crash', /no class with a main/, /^$/],
  ['bad Python', 'python3', 'bot.py', 'def (:', 'crash', /does not compile/, /SyntaxError/],
  ['bad JavaScript', 'javascript', 'bot.js', 'let let', 'crash', /does not compile/, /SyntaxError/],
  ['bad PHP', 'php', 'bot.php', '<?php echo (;', 'crash', /does not compile/, /syntax error/],
  [
    'an exception',
    'python3',
    'bot.py',
    '1 / 0',
    'crash',
    /status 1 without answering/,
    /ZeroDivision/,
  ],
  [
    'a PHP error',
    'php',
    'bot.php',
    '<?php nothing();',
    'crash',
    /status 255/,
    /undefined function/,
  ],
  [
    'nonsense',
    'python3',
    'bot.py',
    'print("DANCE")',
    'invalid',
    /answers "DANCE" instead of MOVE/,
    /^$/,
  ],
  ['silence', 'python3', 'bot.py', 'pass', 'invalid', /answers nothing/, /^$/],
  [
    'a flood',
    'python3',
    'bot.py',
    'while True: print("PASS" * 999)',
    'invalid',
    /limit of 64 KB/,
    /^/,
  ],
];

test.for(failures)(
  '%s costs only that bot, and says why',
  async ([, language, file, source, status, reason, stderr], context) => {
    await skipWithout(context, language);
    const replay = await playAgainstPasser(file, source);
    const [failed, passer] = replay.result.players;
    expect([failed.status, passer.status]).toEqual([status, 'ok']);
    expect(failed.problem.reason).toMatch(reason);
    expect(failed.problem.stderr).toMatch(stderr);
    expect(new Playback(replay).lastFrame).toBe(12);
  },
);

test('a bot that hangs loses its turn, and is not called after the third time', async () => {
  const source = 'console.error("thinking"); for (;;);';
  const replay = await playAgainstPasser('bot.js', source, {
    timeLimitMs: 1500,
    settings: { rounds: 5 },
  });
  expect(replay.result.players[0]).toMatchObject({
    status: 'timeout',
    problem: { stderr: 'thinking\n' },
  });
  expect(replay.steps.flat().filter(({ seat }) => seat === 0)).toHaveLength(3);
});

test('the first non-blank line counts, whatever the exit status', async () => {
  const replay = await playAgainstPasser(
    'bot.js',
    'console.log("\\n pass \\nMOVE N 1"); process.exit(3)',
  );
  expect(replay.result.players[0].status).toBe('ok');
  expect(replay.steps[0]).toMatchObject([
    { kind: 'lines', lines: [expect.stringMatching(/^ ?pass ?$/)] },
  ]);
});

test('the folder holds three files, and `data` is kept and recorded when it changes', async () => {
  const source = `
    const fs = require('fs');
    console.error(fs.readdirSync('.').sort().join(), JSON.stringify(fs.readFileSync('data', 'utf8')));
    fs.writeFileSync('data', 'seen');
    console.log('PASS');`;
  const replay = await playAgainstPasser('bot.js', source, { settings: { rounds: 2 } });
  const calls = replay.steps.flat().filter(({ seat }) => seat === 0);
  expect(calls.map(({ stderr, memory }) => [stderr, memory])).toEqual([
    ['data,map,stats ""\n', 'seen'],
    ['data,map,stats "seen"\n', undefined],
  ]);
});
