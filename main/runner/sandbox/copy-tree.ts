import { chmodSync, copyFileSync, lstatSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { limits } from '@shared/limits';

const maxItems = limits.entryFiles * 5;

/**
 * Copies plain files and folders, never links, between folders that nothing is running in.
 * The copies are open to all, as a bot may run as another user. With `isLossy`, whatever a bot has
 * made unreadable or too big is left behind instead of being an error.
 */
export function copyTree(
  from: string,
  to: string,
  { isLossy = false, except = [] }: { isLossy?: boolean; except?: readonly string[] } = {},
): void {
  const paths = [''];
  for (const [index, path] of paths.entries()) {
    if (index > maxItems) return;
    if (except.includes(path)) continue;
    try {
      // The top may be a descriptor's link in /proc, which is the one link to follow.
      const facts = (path === '' ? statSync : lstatSync)(join(from, path));
      if (facts.isDirectory()) {
        mkdirSync(join(to, path), { recursive: true });
        for (const name of readdirSync(join(from, path))) paths.push(join(path, name));
      } else if (facts.isFile()) {
        copyFileSync(join(from, path), join(to, path));
      } else {
        continue;
      }
      if (path !== '') chmodSync(join(to, path), facts.mode & 0o100 ? 0o777 : 0o666);
    } catch (error) {
      if (!isLossy) throw error;
    }
  }
}
