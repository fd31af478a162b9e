import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { projectRoot } from '../e2e/support/ringside';
import { run } from '../e2e/support/run';
import { expectToInstall, test } from '../package/npm-install';

/** A new repository of the files as they are now, so that uncommitted work is tested too. */
async function repositoryIn(folder: string): Promise<string> {
  const repository = join(folder, 'ringside.git');
  await run('git', ['init', '--bare', repository]);
  const settings = ['user.name=Test', 'user.email=test@localhost', 'commit.gpgsign=false'];
  const git = [
    ...settings.flatMap((one) => ['-c', one]),
    `--git-dir=${repository}`,
    '--work-tree=.',
  ];
  await run('git', [...git, 'add', '--all'], { cwd: projectRoot });
  await run('git', [...git, 'commit', '--quiet', '--message=Snapshot'], { cwd: projectRoot });
  return `git+${pathToFileURL(repository).href}`;
}

for (const [where, isGlobal] of [
  ['globally', true],
  ['into a project', false],
] as const) {
  test(`installed ${where} from a git URL, \`ringside demo\` runs`, async ({ folder }) => {
    await expectToInstall(await repositoryIn(folder), folder, { isGlobal });
  });
}
