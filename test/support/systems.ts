import type { TestContext } from 'vitest';

/** Skips a test that needs a POSIX system, saying what for. */
export function skipOnWindows(context: TestContext, reason: string): void {
  context.skip(process.platform === 'win32', reason);
}
