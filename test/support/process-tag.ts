import { readdirSync, readFileSync } from 'node:fs';

/** A name that no other process has, and the code that takes it. Children inherit it. */
export function processTag() {
  const name = `bot-${crypto.randomUUID().slice(0, 8)}`;
  const isTagged = (pid: string) => {
    try {
      return new RegExp(`\\(${name}\\) [^Z]`).test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  };
  return {
    python: `with open("/proc/self/comm", "w") as comm: comm.write("${name}")`,
    javascript: `require('fs').writeFileSync('/proc/self/comm', '${name}');`,
    living: () => readdirSync('/proc').filter(isTagged).map(Number),
  };
}
