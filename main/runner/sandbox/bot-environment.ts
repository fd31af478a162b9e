import { dirname } from 'node:path';
import type { Command } from '../languages/runtime';

/** A bot sees none of the organiser's variables, which can hold secrets and change how it runs. */
export function botEnvironment(command: Command, home: string): Record<string, string | undefined> {
  const system =
    process.platform === 'win32'
      ? {
          SystemRoot: process.env.SystemRoot,
          PATH: dirname(command.program),
          TEMP: home,
          TMP: home,
          USERPROFILE: home,
          LOCALAPPDATA: home,
        }
      : {
          PATH: `${dirname(command.program)}:/usr/local/bin:/usr/bin:/bin`,
          LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
        };
  return { ...system, HOME: home, TMPDIR: home, ...command.env };
}
