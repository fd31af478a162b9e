import type { SandboxRecord } from './ipc/review';
import { languageNames } from './languages';
import { listed } from './words';

/** A sentence or two for each reason why bots are not sandboxed. */
export function describeWeaknesses(sandboxes: readonly SandboxRecord[]): string[] {
  const reasons = new Set(sandboxes.flatMap(({ weakness }) => weakness ?? []));
  return [...reasons].map((reason) => {
    const affected = sandboxes.filter(({ weakness }) => weakness === reason);
    const names = listed(affected.map(({ language }) => languageNames[language]));
    return `${names} bots are not sandboxed. ${reason}`;
  });
}
