import { expect, test } from 'vitest';
import { commandLine } from '../../support/cli';
import { brawl } from '../../support/scriptbot';

const steering = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069\u2028\u2029]/u;

test('a name or a log cannot steer the terminal or forge a line, and JSON keeps it exact', async (context) => {
  context.skip(process.platform === 'win32', 'a file’s name cannot hold these');
  const name = 'ann\nChampion\u001b[2J\u009b2J\u007f\u202eevil\u2066x';
  const { run } = commandLine({
    ...brawl.files,
    [`${name}/main.js`]: String.raw`console.error('one\n\x1b]0;two\x07\u202e'); process.exit(3);`,
    'b.js': 'console.log("PASS");',
  });
  const played = await run('tournament', ...brawl.terms, '--format', 'round-robin', name, 'b.js');
  const json = await run('tournament', '--resume', '--json');
  const refused = await run('match', '--\u001b[2J', ...brawl.terms, 'b.js');

  for (const { stdout, stderr } of [played, json, refused]) {
    expect(stdout + stderr).not.toMatch(steering);
    expect(stdout + stderr).not.toMatch(/^\s*Champion\W\[/m);
  }
  expect(played.stdout).toContain('ann Champion�[2J�2J��evil�x');
  expect(played.stderr).toContain('    one\n    �]0;two��');
  expect(refused.stderr).toContain("unknown option '--�[2J'");
  expect(JSON.parse(json.stdout).standings.map((one) => one.name)).toContain(name);
});

test('a name stays on one line in refusals and notes', async (context) => {
  context.skip(process.platform === 'win32', 'a file’s name cannot hold a line break');
  const name = 'ann\nForged';
  const { run } = commandLine({
    ...brawl.files,
    [`empty/${name}/notes.txt`]: 'Not a bot.',
    [`late/${name}/main.js`]: 'console.log("PASS"); // late',
    'late/b.js': 'console.log("PASS");',
    'class/b.js': 'console.log("PASS");',
  });
  const match = ['match', ...brawl.terms, 'class/b.js'];
  const grade = ['grade', ...brawl.terms, '--reference', 'class/b.js'];
  await run(...grade, '--entries', 'class');
  for (const command of [
    [...match, `empty/${name}`],
    [...match, `late/${name}`, '--main', `${name}=absent.js`],
    [...grade, '--entries', 'empty'],
    ['grade', '--late', 'late'],
  ]) {
    const { stdout, stderr } = await run(...command);
    expect(stderr).toContain('ann Forged');
    expect(stdout + stderr).not.toMatch(/^\s*Forged/m);
  }
});
