import { onTestFinished, vi } from 'vitest';

/** Sets an environment variable for the rest of one test. */
export function setVariable(name: string, value: string): void {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}
