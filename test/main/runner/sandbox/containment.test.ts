import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { maxProcesses } from '@main/runner/sandbox/enclosure';
import { setVariable } from '../../../support/environment';
import { processTag } from '../../../support/process-tag';
import { sharedRunner } from '../../../support/runner';
import { scratchFile, scratchFolder } from '../../../support/scratch';

const runner = sharedRunner();
beforeEach((context) => runner.skipUnlessSandboxed(context, 'python3'));

const prelude = `
import errno, os, sys, time
def attempt(action):
    try: action()
    except OSError as error: return errno.errorcode[error.errno]
    except MemoryError: return "no memory"
    return "done"
def tell(*words): print(*words, file=sys.stderr, end="")
`;

/** What a bot told on stderr, which must be the same run once per action and kept alive. */
async function toldBy(source: string): Promise<string> {
  const files = { 'bot.py': `${prelude}${source}\nprint(15)` };
  const [answer] = (await runner.call(files, 1)).answers;
  const [reply] = (await runner.playAlone(files)).replies;
  expect([reply.lines, answer.lines], answer.stderr).toEqual([['15'], ['15']]);
  expect(reply.stderr).toBe(answer.stderr);
  return answer.stderr;
}

test("a bot cannot see the user's files, the library or another bot", async () => {
  await runner.call({ 'rival.py': 'print("PASS")' }, 1);
  const { folder } = runner.services.library;
  const builds = join(folder, 'builds');
  const paths = [
    scratchFile('diary.txt', 'private'),
    folder,
    ...readdirSync(builds).map((name) => join(builds, name, 'source/rival.py')),
  ];
  const told = await toldBy(`
tell(*{attempt(lambda: os.stat(path)) for path in ${JSON.stringify(paths)}}, "rival.py" in os.listdir("/code/source"))`);
  expect(told).toBe('ENOENT False');
});

test("a bot sees no other process, and none of the user's variables", async () => {
  setVariable('ORGANISERS_SECRET', 'private');
  const told = await toldBy(`
others = [pid for pid in os.listdir("/proc") if pid.isdigit() and int(pid) not in (1, 2, os.getpid())]
tell(others, os.getuid() == 0, *sorted(name for name in os.environ if not name.startswith("PYTHON")))`);
  expect(told).toBe('[] False HOME LANG PATH PWD TMPDIR');
});

test('a bot can write only to its own folder', async () => {
  const told = await toldBy(`
folders = ["/", "/tmp", "/dev", "/dev/shm", "/code", "/code/source", "/bot"]
tell([folder for folder in folders if attempt(lambda: open(folder + "/note", "w")) == "done"])`);
  expect(told).toBe("['/bot']");
});

test('a bot cannot reach a server on this computer', async () => {
  const onConnection = vi.fn();
  const server = createServer(onConnection).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const told = await toldBy(`
import socket
tell(attempt(lambda: socket.create_connection(("127.0.0.1", ${server.address().port}))))`);
  expect(told).toMatch(/ECONNREFUSED|ENETUNREACH/);
  expect(onConnection).not.toHaveBeenCalled();
});

test('memory is capped', async () => {
  const told = await toldBy('tell(*[attempt(lambda: bytes(mb << 20)) for mb in (800, 1100)])');
  expect(told).toBe('done no memory');
});

test('the disk is capped, for one file and for many', async () => {
  const told = await toldBy(`
def fill(names):
    for name in names:
        with open(name, "ab") as file: file.write(bytes(1 << 20))
for names in (["one"] * 60, map(str, range(60))):
    tell(attempt(lambda: fill(names)) != "done", sum(map(os.path.getsize, os.listdir())) <= 50 << 20, "")
    for name in os.listdir(): os.remove(name)`);
  expect(told).toBe('True True True True ');
});

test('a bot that leaves no room for its next board loses only its own calls', async () => {
  const source = `${prelude}
os.remove("map")
attempt(lambda: open("ballast", "wb").write(bytes(60 << 20)))
print("PASS")`;
  for (const isCold of [false, true]) {
    expect((await runner.call({ 'bot.py': source }, 2, { isCold })).answers).toMatchObject([
      { lines: ['PASS'] },
      { kind: 'crash', reason: expect.stringContaining('full or locked') },
    ]);
  }
});

test('processes are capped, and detached ones end with the match', async () => {
  const tag = processTag();
  const told = await toldBy(`
${tag.python}
def detach():
    if os.fork() == 0:
        os.setsid()
        time.sleep(60)
        os._exit(0)
tell({attempt(detach) for _ in range(${maxProcesses + 10})} == {"done", "EAGAIN"})`);
  expect(told).toBe('True');
  await expect.poll(tag.living, { timeout: 10_000 }).toEqual([]);
});

test.for([false, true])(
  'what a bot leaves as `map` or `data` is never followed (cold: %s)',
  async (isCold) => {
    const outside = scratchFolder({ 'diary.txt': 'private' });
    const source = `${prelude}
print(open("map").read())
outside = ${JSON.stringify(outside)}
plant = [
    lambda name: os.symlink(outside + "/diary.txt", name),
    lambda name: os.symlink(outside + "/absent", name),
    lambda name: os.symlink(outside, name),
    os.mkfifo,
    lambda name: (os.mkdir(name), os.symlink(outside, name + "/inner")),
][int(sys.argv[1]) % 5]
for name in ("map", "data"):
    attempt(lambda: os.remove(name))
    attempt(lambda: plant(name))`;
    const { answers } = await runner.call({ 'bot.py': source }, 6, { isCold });
    expect(answers).toEqual(
      answers.map((_, index) => ({
        kind: 'lines',
        lines: [`map ${index + 1}`],
        ms: 0,
        stderr: '',
      })),
    );
    expect(readdirSync(outside)).toEqual(['diary.txt']);
    expect(readFileSync(join(outside, 'diary.txt'), 'utf8')).toBe('private');
  },
);

test('a flood of either stream is cut short, and the next call is served', async () => {
  const source = `${prelude}
while sys.argv[1] == "1": print("x" * 9999)
if sys.argv[1] == "2": tell("x" * 9999999)
print("PASS")`;
  const { answers } = await runner.call({ 'bot.py': source }, 3);
  expect(answers[0].reason).toMatch(/limit of 64 KB/);
  expect(answers.slice(1).map(({ lines, stderr }) => [...lines, stderr.length])).toEqual([
    ['PASS', 65_536],
    ['PASS', 0],
  ]);
});

test("a compiler cannot include the user's files", async (context) => {
  await runner.skipUnlessSandboxed(context, 'c');
  const header = scratchFile('diary.h', '#error private');
  const { problem } = await runner.playAlone({ 'bot.c': `#include "${header}"\nint main() {}` });
  expect(problem.stderr).toMatch(/No such file|not found/);
  expect(problem.stderr).not.toContain('private');
});

test('bots play under a strict umask', async () => {
  const before = process.umask(0o077);
  onTestFinished(() => void process.umask(before));
  const bots = [
    { 'bot.sh': '#!/bin/sh\ncat map\necho kept > data' },
    {
      'main.py': 'from parts import act',
      'parts/act.py': 'print(open("map").read()); open("data", "w").write("kept\\n")',
    },
  ];
  for (const files of bots) {
    const { answers } = await runner.call(files, 1);
    expect(answers).toMatchObject([{ lines: ['map 1'], memory: 'kept\n' }]);
  }
  expect(await runner.services.sandboxes.weakness('executable')).toBeNull();
});
