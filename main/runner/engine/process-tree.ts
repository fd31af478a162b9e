import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

// What Linux tells about a bot's threads. Elsewhere there are none to be seen.

/** The /proc folder of every thread of a process and of its descendants. */
export function threadsUnder(pid: number): string[] {
  const threads: string[] = [];
  const processes = [String(pid)];
  for (const id of processes) {
    for (const thread of list(`/proc/${id}/task`)) {
      threads.push(`/proc/${id}/task/${thread}`);
      processes.push(...(readFact(`/proc/${id}/task/${thread}`, 'children').match(/\d+/g) ?? []));
    }
  }
  return threads;
}

/** Empty when the thread has gone, or may not be inspected. */
export function readFact(thread: string, name: string): string {
  try {
    return readFileSync(`${thread}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

/** What one of a thread's descriptors stands for, such as `socket:[1234]`. Empty if unknown. */
export function openedBy(thread: string, descriptor: number): string {
  try {
    return readlinkSync(`${thread}/fd/${descriptor}`);
  } catch {
    return '';
  }
}

function list(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
