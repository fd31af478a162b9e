import { posix } from 'node:path';
import { askProgram } from './probe';
import { runtimes } from './registry';

/** Whether running this would only open an installer, in front of the room. */
export async function isInstallStub(path: string, platform = process.platform): Promise<boolean> {
  const stubs = runtimes.flatMap(({ installStubs }) => installStubs ?? []);
  if (platform === 'win32') return stubs.some(({ win32 }) => win32?.test(path));
  const apple = stubs.find(({ darwin }) => darwin?.names.includes(posix.basename(path)))?.darwin;
  if (platform !== 'darwin' || posix.dirname(path) !== '/usr/bin' || !apple) return false;
  return askProgram(apple.check).then(
    () => false,
    () => true,
  );
}
