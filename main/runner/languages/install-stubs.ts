import { posix } from 'node:path';
import { askProgram } from './probe';
import type { Command } from './runtime';

const microsoftStoreStub = /[\\/]Microsoft[\\/]WindowsApps[\\/]python[\d.]*\.exe$/i;

const hasDeveloperTools = { program: '/usr/bin/xcode-select', args: ['--print-path'] };
const hasJava = { program: '/usr/libexec/java_home', args: [] };
/** Apple's stand-ins in /usr/bin, each with a quiet way to ask whether anything is behind it. */
const appleStubs: Record<string, Command> = {
  python3: hasDeveloperTools,
  cc: hasDeveloperTools,
  'c++': hasDeveloperTools,
  gcc: hasDeveloperTools,
  'g++': hasDeveloperTools,
  clang: hasDeveloperTools,
  'clang++': hasDeveloperTools,
  java: hasJava,
  javac: hasJava,
};

/** Whether running this would only open an installer, in front of the room. */
export async function isInstallStub(path: string, platform = process.platform): Promise<boolean> {
  if (platform === 'win32') return microsoftStoreStub.test(path);
  const check = appleStubs[posix.basename(path)];
  if (platform !== 'darwin' || posix.dirname(path) !== '/usr/bin' || !check) return false;
  return askProgram(check).then(
    () => false,
    () => true,
  );
}
