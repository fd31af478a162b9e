import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import type { commandLine } from './cli';

/** `ringside room`, once it is listening. It is ended with the test, if not before. */
export async function startRoom(cli: ReturnType<typeof commandLine>, ...args: string[]) {
  const run = cli.run('room', '--json', ...args);
  onTestFinished(async () => {
    run.kill('SIGINT');
    await run;
  });
  const [line] = await Promise.race([
    once(createInterface({ input: run.stdout }), 'line'),
    run.then(({ stderr }) => Promise.reject(new Error(`The room did not open: ${stderr}`))),
  ]);
  const { url, code }: { url: string; code: string } = JSON.parse(line);
  return { run, url, code };
}
