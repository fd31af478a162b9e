// Windows hands Java, MinGW and many other tools their arguments in the system's code page, which
// lacks most letters. A user's name is in the path of the library, of TEMP and often of Ringside.
import { tmpdir } from 'node:os';

/** Whether every program on this system can be given the path. */
export function suitsAllTools(path: string): boolean {
  return process.platform !== 'win32' || /^\p{ASCII}*$/u.test(path);
}

/** Where bots and compilers work when they are not in a sandbox's own memory. */
export function temporaryFolder(): string {
  return suitsAllTools(tmpdir()) ? tmpdir() : (process.env.ProgramData ?? tmpdir());
}
