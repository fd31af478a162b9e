import type { Language } from '@shared/languages';
import { runtimeOf } from '../languages/registry';
import { BuildFailure, type Toolchain } from '../languages/runtime';
import type { Enclosure } from '../sandbox/enclosure';
import { runTool } from '../sandbox/run-tool';
import { buildBot } from './build-bot';

/**
 * Builds and runs a program of our own just as a bot would be, so that a fault in the sandbox or the
 * toolchain is never taken for a bot's. Resolves to how long the run took.
 */
export async function selfTest(
  language: Language,
  toolchain: Toolchain,
  enclosure: Enclosure,
  cache: string,
) {
  const sample = runtimeOf(language).sample;
  if (!sample) return 0;
  const files = [{ path: sample.path, content: Buffer.from(sample.text) }];
  try {
    const source = { language, mainFile: sample.path, files };
    const bot = await buildBot({
      source,
      kit: {},
      kitFiles: [],
      toolchain,
      enclosure,
      cache,
      isHosted: false,
    });
    const started = performance.now();
    const output = await runTool(bot.command, bot.enclosure);
    if (!output.includes('ready')) throw new BuildFailure('The bot printed nothing.', output);
    return performance.now() - started;
  } catch (error) {
    if (!(error instanceof BuildFailure)) throw error;
    const detail = error.output.trim().slice(0, 300) || error.message;
    throw new Error(`A test program in ${runtimeOf(language).name} failed: ${detail}`, {
      cause: error,
    });
  }
}
