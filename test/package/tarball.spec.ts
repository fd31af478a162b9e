import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../e2e/support/ringside';
import { expectToInstall, npm, test } from './npm-install';

test('installed from its tarball, with no compiler, `ringside demo` runs', async ({ folder }) => {
  test.slow();
  await npm(projectRoot, 'pack', '--pack-destination', folder);
  await expectToInstall(join(folder, readdirSync(folder)[0]!), folder);
});
