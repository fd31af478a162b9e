import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Windows on one display share the focus and the clipboard, so each worker takes its own. */
export async function onOwnDisplay(work: () => Promise<void>) {
  if (!process.env.RINGSIDE_VIRTUAL_DISPLAY) return work();
  const options = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'];
  const server = spawn('Xvfb', [...options, '-noreset'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  try {
    await work();
  } finally {
    server.kill();
  }
}
