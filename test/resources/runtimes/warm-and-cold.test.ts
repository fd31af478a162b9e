import { expect, test } from 'vitest';
import { sharedRunner } from '../../support/runner';
import { skipWithout } from '../../support/services';
import { leakyBots } from './leaky-bots';

const runner = sharedRunner();
const javaMain = (body: string, members = '') => ({
  'Bot.java': `public class Bot { ${members} public static void main(String[] args) throws Exception { ${body} } }`,
});

/** Without the random number, and without the runtime's own words about an uncaught error. */
function comparable({ stderr, ...answer }) {
  const [found, , ...rest] = stderr.split('\n');
  return { ...answer, found, rest: /uncaught/.test(stderr) || rest };
}

test.for(Object.keys(leakyBots))(
  'one %s process serves every call, and nothing carries over',
  async (language, context) => {
    await skipWithout(context, language);
    const warm = await runner.call(leakyBots[language], 7);
    const cold = await runner.call(leakyBots[language], 7, { isCold: true });
    expect(warm.answers.map(comparable)).toEqual(cold.answers.map(comparable));
    expect(warm.answers).toMatchObject({
      0: { lines: [expect.stringMatching(/^plain/)] },
      1: { kind: 'crash', reason: expect.stringContaining('status 3') },
      2: { kind: 'crash', stderr: expect.stringContaining('uncaught') },
      6: { lines: ['direct'], memory: expect.stringMatching(/^call 1;call 2;call 3;.*call 7;$/) },
    });
    expect(new Set(warm.answers.map(({ stderr }) => stderr.split('\n')[1])).size).toBe(7);
    expect([warm.language, cold.launches]).toEqual([language, 7]);
    const lacksFork = process.platform === 'win32' && /python|php/.test(language);
    expect(warm.launches === 1).toBe(!lacksFork);
  },
);

const unusual = [
  [
    'python3',
    'starts a process',
    'child',
    {
      'bot.py':
        'import subprocess, sys\nsubprocess.call([sys.executable, "-c", "print(\'child\')"])',
    },
  ],
  ['php', 'reads stdin', 'read []', { 'bot.php': '<?php echo "read [", fgets(STDIN), "]";' }],
  [
    'php',
    'asks if it is the main script',
    'main',
    { 'bot.php': '<?php if (!debug_backtrace()) echo "main";' },
  ],
  [
    'java',
    'has threads, properties and a shutdown hook',
    'null hook',
    javaMain(`
    System.out.print(System.getProperty("leak"));
    System.setProperty("leak", "yes");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(" hook")));`),
  ],
  [
    'javascript',
    'writes its data and only then needs more of Node',
    'xx true',
    {
      'bot.js': `const fs = require('fs');
      fs.appendFileSync('data', 'x');
      console.error('said once');
      try { require('os'); } catch { fs.appendFileSync('data', 'caught'); }
      console.log(fs.readFileSync('data', 'utf8'), require.main === module);`,
    },
  ],
  [
    'javascript',
    'reads stdin, moves and has an exit hook',
    '[] true',
    {
      'bot.js': `const found = [require('fs').readFileSync(0, 'utf8'), require('fs').existsSync('map')];
      process.chdir('/');
      process.on('exit', () => console.log('[%s] %s', ...found));`,
    },
  ],
  [
    'javascript',
    'is an ES module',
    '2',
    {
      'bot.mjs': 'import { argv } from "node:process"; console.log(await argv[2]);',
    },
  ],
];

test.for(unusual)(
  'a %s bot that %s falls back by itself',
  async ([language, , line, files], context) => {
    await skipWithout(context, language);
    const warm = await runner.call(files, 2);
    expect(warm.answers).toEqual((await runner.call(files, 2, { isCold: true })).answers);
    expect(warm.answers[1].lines).toEqual([line]);
    expect(warm.launches).toBeGreaterThan(1);
  },
);

test('a Java bot may exit more often than one host can bear', async (context) => {
  await skipWithout(context, 'java');
  const bot = javaMain(
    'System.out.println(args[0] + " " + ++calls); System.exit(0);',
    'static int calls;',
  );
  const { answers, launches } = await runner.call(bot, 70);
  expect(answers.map(({ lines }) => lines[0])).toEqual(answers.map((_, index) => `${index + 1} 1`));
  expect(launches).toBe(2);
});

test.for([
  [
    'java',
    javaMain(
      'System.out.println("fits"); System.exit(0);',
      'static byte[] table = new byte[200 << 20];',
    ),
  ],
  [
    'javascript',
    {
      'bot.js':
        'globalThis.table = Array.from({ length: 250 }, () => Array(1e5).fill(0.5)); console.log("fits")',
    },
  ],
])("a %s bot's memory does not pile up from call to call", async ([language, files], context) => {
  await skipWithout(context, language);
  const { answers } = await runner.call(files, 7);
  expect(answers.map(({ lines, stderr }) => lines?.[0] ?? stderr)).toEqual(Array(7).fill('fits'));
});

test('the folder outlasts a timeout and the new host that follows', async () => {
  const source = `const fs = require('fs');
    for (const name of ['data', 'notes']) fs.appendFileSync(name, process.argv[2]);
    while (process.argv[2] === '2');
    console.log(fs.readFileSync('notes', 'utf8'));`;
  const { answers, launches } = await runner.call({ 'bot.js': source }, 3, { timeLimitMs: 1000 });
  expect(answers).toMatchObject([
    { lines: ['1'], memory: '1' },
    { kind: 'timeout', memory: '12' },
    { lines: ['123'], memory: '123' },
  ]);
  expect(launches).toBe(2);
});

test('what a Python destructor writes at exit is kept, as it is cold', async (context) => {
  await skipWithout(context, 'python3');
  const source = `
class Diary:
    def __init__(self): self.file = open("data", "a")
    def __del__(self): self.file.write("closed;")
diary = Diary()
diary.file.write("opened;")
print("PASS")`;
  const { answers } = await runner.call({ 'bot.py': source }, 2);
  expect(answers).toEqual((await runner.call({ 'bot.py': source }, 2, { isCold: true })).answers);
  expect(answers[0].memory).toBe('opened;closed;');
});
