import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { passes, standardScheme } from '@shared/grading/scheme';
import { referenceHouseBot } from '@main/features/entries/house-bots';
import { readOneSubmission } from '@main/features/entries/read-submissions';
import { changeGrading } from '@main/features/grading/change-grading';
import { createGrading } from '@main/features/grading/create-grading';
import { upgradeGradings } from '@main/features/grading/record-grounds';
import { redoGroup } from '@main/features/grading/redo';
import { gradingReport } from '@main/features/grading/report';
import { runGrading } from '@main/features/grading/run-grading';
import { builtInMaps } from '@main/play/built-in-maps';
import { commandLine } from '../../../support/cli';
import { games } from '../../../support/games';
import { idleBot, lecturerIn } from '../../../support/graded-class';
import { sharedRunner } from '../../../support/runner';
import { scratchFolder } from '../../../support/scratch';
import { onJobEvent } from '../../../support/services';

const runner = sharedRunner();

async function begin(game: string, files: Record<string, string>, request = {}) {
  const { services } = runner;
  const folder = scratchFolder(files);
  const maps = builtInMaps(services.library, game).slice(0, 1);
  const id = await createGrading(services, {
    game,
    name: '',
    seed: '1',
    settings: {},
    timeLimitMs: 5000,
    mapVersionIds: maps.map(({ versionId }) => versionId),
    entries: join(folder, 'class'),
    reference: 'reference.js' in files ? join(folder, 'reference.js') : null,
    classList: null,
    format: null,
    scheme: standardScheme,
    ...request,
  });
  const report = () => gradingReport(services, id);
  const run = () => runGrading(services, id);
  const outcomes = () => report().assessments.map(({ outcome }) => outcome);
  return { services, folder, id, report, run, outcomes };
}

test('every game declares its reference bot', () => {
  for (const { id } of games) expect(referenceHouseBot(runner.services, id).isHouse).toBe(true);
});

test('the pass rules, at their edges', () => {
  const level = { wins: 3, draws: 2, losses: 3 };
  expect(passes({ kind: 'more-wins' }, level)).toBe(false);
  expect([50, 51].map((percent) => passes({ kind: 'share', percent }, level))).toEqual([
    true,
    false,
  ]);
  expect([3, 4].map((count) => passes({ kind: 'wins', count }, level))).toEqual([true, false]);
});

test('a grading resumes, keeps marks within their bands, and redoes one group', async () => {
  const { services, folder, id, report, run, outcomes } = await begin('battleai', {
    'reference.js': idleBot,
    ...lecturerIn('class/ann'),
    'class/bo.js': idleBot,
    'class/cy/report.pdf': '%PDF',
    'mended.js': `${idleBot} // mended`,
  });
  const matchIds = () =>
    report().assessments.map((one) => one.meetings.map(({ matchId }) => matchId));
  const carryOn = onJobEvent(
    services,
    'saved',
    ({ job }) => report().progress.played && services.jobs.cancel(job),
  );
  await expect(run()).rejects.toThrow(/abort/);
  const kept = matchIds().flat();
  expect(report().progress).toMatchObject({ stage: 'reference', total: 6 });
  carryOn();
  await run();
  expect(matchIds().flat()).toEqual(expect.arrayContaining(kept));
  expect(report().progress).toMatchObject({ stage: 'finished', played: 6, remainingMs: 0 });
  expect(outcomes()).toEqual(['champion', 'failed', 'failed']);

  const mark = (value: number) =>
    changeGrading(services, id, {
      kind: 'mark',
      groupId: 2,
      mark: { kind: 'mark', value, note: '' },
    });
  await expect(mark(70)).rejects.toThrow('The mark must be 0 to 65');
  const zero = { kind: 'mark', groupId: 1, mark: { kind: 'zero', note: '' } } as const;
  await expect(changeGrading(services, id, zero)).rejects.toThrow('needs a reason');
  await mark(60);
  expect(report().assessments.map((one) => one.mark)).toEqual([100, 60, null]);
  const scheme = { ...standardScheme, pass: { kind: 'share', percent: 0 } } as const;
  await changeGrading(services, id, { kind: 'scheme', scheme });
  expect(report().assessments[1]).toMatchObject({
    outcome: 'passed',
    mark: null,
    flag: { mark: 60 },
  });

  const mended = await readOneSubmission(join(folder, 'mended.js'));
  for (const files of [null, mended]) {
    const [ofAnn, ofBo] = matchIds();
    await redoGroup(services.library, id, 2, files);
    expect(report().progress.total - report().progress.played).toBeGreaterThanOrEqual(4);
    await run();
    expect(matchIds()[0]).toEqual(ofAnn);
    expect(Math.min(...matchIds()[1]!)).toBeGreaterThan(Math.max(...ofBo!));
  }
  const unreadable = { kind: 'zero', note: 'No code' } as const;
  await changeGrading(services, id, { kind: 'mark', groupId: 3, mark: unreadable });
  await redoGroup(services.library, id, 3, mended);
  await run();
  expect(report().assessments[2]).toMatchObject({ mark: null, flag: { mark: 0 } });
  expect(report().progress).toMatchObject({ stage: 'finished', played: 12 });
  expect(outcomes()).toEqual(['champion', 'passed', 'passed']);
}, 120_000);

test('a released grading keeps its marks and its champion, and is flagged from then on', async () => {
  const files = { 'reference.js': idleBot, 'class/ann.js': idleBot, 'class/bo.js': idleBot };
  const { services, id, report, run } = await begin('battleai', files);
  const marks = () => report().assessments.map(({ mark, flag }) => (flag ? 'flagged' : mark));
  await run();
  expect(report().title).toMatchObject({ groupIds: [1, 2], decision: null });
  expect(marks()).toEqual([null, null]);

  services.library.gradings.update(id, ({ groups }) => ({
    title: undefined,
    groups: groups.map((group) => ({ ...group, mark: { kind: 'mark', value: 30, note: '' } })),
  }));
  upgradeGradings(services.library);
  expect(marks()).toEqual([100, 30]);
  await changeGrading(services, id, { kind: 'title', championIds: [2] });
  expect(marks()).toEqual(['flagged', 'flagged']);
}, 60_000);

test('the command finds a student in a new download, and refuses a classmate’s code', async () => {
  const broken = 'const = ;';
  const { run, json } = commandLine({
    'class/ann/main.js': idleBot,
    'class/bo/main.ts': broken,
    'class/cy/main.ts': broken,
    'again/ann/main.js': idleBot,
    'again/bo/main.js': `${idleBot} // mended`,
    'again/di/main.ts': broken,
    'late/bot.ts': broken,
  });
  const refusal = async (line: string) => {
    const { exitCode, stderr } = await run('grade', ...line.split(' '));
    expect(exitCode).toBe(2);
    return stderr;
  };
  const grade = (line: string) => json('grade', ...line.split(' '));
  await grade('--game battleai --entries class --map outposts --time-limit 5000');
  expect(await refusal('--redo cy --with again')).toMatch(/3 submissions, and none is clearly/);
  expect(await refusal('--redo cy --with again/ann')).toMatch(/submission of "ann", not of "cy"/);

  const redone = await run(...'grade --redo bo --with again --late again'.split(' '));
  expect(redone.stderr).toMatch(/Redoing "bo" from again.bo\nHanded in late: di\./);
  expect(redone.stdout).toMatch(/No match decided the title\s+Level in first place: ann and bo/);
  await grade('--late late/bot.ts --author Ed');
  const { submissions, title } = await grade('--late late/bot.ts --author Flo --champion bo');
  expect(title).toEqual({ level: ['ann', 'bo'], champions: ['bo'] });
  expect(submissions).toMatchObject([
    { name: 'ann', mark: null },
    { name: 'bo', mark: 100 },
    ...['cy', 'di', 'Ed: bot', 'Flo: bot'].map((name) => ({ name })),
  ]);
  expect((await grade('--no-champion')).submissions[1]).toMatchObject({ flag: { mark: null } });
}, 120_000);

test('the command takes what names nobody, and says how it is listed', async () => {
  const broken = (note: string) => `const = ; // ${note}`;
  const { run, json } = commandLine({
    'class/ann.ts': broken('first'),
    'mine/rocket.ts': broken('rocket'),
    'mine/comet.ts': broken('comet'),
    'theirs/rocket.ts': broken('their rocket'),
    'theirs/comet.ts': broken('their comet'),
    'one/bot.ts': broken('one'),
    'two/bot.ts': broken('two'),
    'both/bot.ts': broken('one'),
    'both/bot 2.ts': broken('two'),
  });
  async function grade(line: string, expected = 0) {
    const { exitCode, stdout, stderr } = await run('grade', ...line.split(' '));
    expect(exitCode, stderr).toBe(expected);
    return stderr + stdout;
  }
  await grade('--game battleai --entries class --map outposts');
  expect(await grade('--late one/bot.ts')).toMatch(/Warning: .* listed as "bot"\..*--author NAME/);
  expect(await grade('--late two/bot.ts')).toContain('listed as "bot 2"');
  expect(await grade('--late two/bot.ts', 2)).toContain('listed already, as "bot 2"');
  expect(await grade('--redo ann --with both', 2)).toContain('none is clearly that of "ann"');
  for (const line of ['--redo ann --with mine', '--late theirs'])
    expect(await grade(line)).toMatch(/Warning: \w+ holds "comet" and "rocket", .* one student/);
  expect(await grade('--redo ann --with class/ann.ts')).toMatch(
    /Older versions\s+ann: The graded files are version 1 .* version 2\./,
  );
  const names = ['ann', 'bot', 'bot 2', 'theirs'];
  expect((await json('grade', '--resume')).submissions).toMatchObject(
    names.map((name) => ({ name })),
  );
}, 120_000);

test('the command takes a class list’s options, and refuses a list of other people', async () => {
  const { run, json } = commandLine({
    'class/Ann Lee.ts': 'const = ;',
    'class/Bo Chen.ts': 'const = ;',
    'list.csv': Buffer.from(
      'Spring\nTutor,Kid\nZo\x91 Fox,Ann Lee\nCy Ray,Bo Chen\nDi Wu,Zo\x91 Kay',
      'latin1',
    ),
  });
  const grade = 'grade --game battleai --entries class --map outposts'.split(' ');
  for (const [options, message] of [
    [
      '--class-list list.csv --column name=Tutor --column none=2',
      /matches almost nobody.*"Cy Ray"/,
    ],
    ['--class-list list.csv --column pupil=2', /--column takes a role and a column/],
    ['--class-list list.csv --heading-row top', /--heading-row takes a row's number/],
    ['--encoding macintosh', /need --class-list/],
  ] as const) {
    const { exitCode, stderr } = await run(...grade, ...options.split(' '));
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
  }
  const options = '--class-list list.csv --column name=2 --heading-row 2 --encoding macintosh';
  const { stderr } = await run(...grade, ...options.split(' '));
  expect(stderr).toContain('Read as macintosh, with headings in row 2. Columns: name=2 ("Kid").');
  expect((await json('grade', '--resume')).students).toMatchObject([
    { name: 'Ann Lee', status: 'found' },
    { name: 'Bo Chen', status: 'found' },
    { name: 'Zoë Kay', status: 'missing' },
  ]);
}, 60_000);

test('a game played alone compares scores seed by seed', async () => {
  const quitter = "setInterval(() => console.log('15'), 2);";
  const files = { 'reference.js': quitter, 'class/ann.js': quitter };
  const { report, run } = await begin('synchro-donjon', files, { settings: { boards: 1 } });
  await run();
  expect(report().assessments).toMatchObject([{ draws: 3, outcome: 'failed', place: null }]);
}, 60_000);

test('the command lists what does not build and who is missing, and resumes', async () => {
  const { folder, run, json } = commandLine({
    'class/Zoe Muller.js': idleBot,
    'class/=bo.ts': 'const = ;',
    'list.csv': Buffer.from('Name;ID\r\nMüller, Zoë;1001\r\nLee, Ann;1002\r\n', 'latin1'),
  });
  expect((await run('grade', '--resume')).exitCode).toBe(2);
  const { stdout, stderr, exitCode } = await run(
    ...'grade --game battleai --entries class --class-list list.csv --map outposts'.split(' '),
    ...'--band failed=0-40 --csv marks.csv'.split(' '),
  );
  expect(exitCode, stderr).toBe(0);
  expect(stderr).toMatch(/2 submissions: 0 of 6 matches played, .* to go/);
  expect(stdout).toMatch(/Handed in nothing\s+Lee, Ann/);

  const csv = readFileSync(join(folder, 'marks.csv'), 'utf8');
  expect(csv).toMatch(/^\ufeff.*\r\n/);
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { Student: 'Müller, Zoë', Outcome: 'Did not pass', Losses: '2', 'Band to': '40', Mark: '' },
    { Student: 'Lee, Ann', Outcome: 'No submission', Mark: '0' },
    {
      Submission: "'=bo",
      Outcome: 'Did not build',
      Problem: expect.stringContaining('Expected identifier'),
    },
  ]);
  const again = await json('grade', '--resume', '--pass', '0%');
  expect(again.submissions.map(({ outcome }: { outcome: string }) => outcome)).toEqual([
    'failed',
    'passed',
  ]);
}, 60_000);

test('the command refuses a folder for its marks before anything is played', async () => {
  const { run } = commandLine({ 'class/ann.js': idleBot });
  const { stdout, stderr, exitCode } = await run(
    ...'grade --game battleai --entries class --map outposts --csv class'.split(' '),
  );
  expect({ exitCode, stdout, stderr: stderr.trim() }).toEqual({
    exitCode: 2,
    stdout: '',
    stderr: 'class: This path is a folder, not a file.',
  });
}, 60_000);
