import type { Language } from '@shared/languages';
import { commandsOf } from '../languages/added/tools';
import { runtimeOf } from '../languages/registry';
import { BuildFailure, type Toolchain } from '../languages/runtime';
import type { Enclosure } from '../sandbox/enclosure';
import { runTool } from '../sandbox/run-tool';
import { buildBot } from './build-bot';

const doNothing = { program: '/bin/sh', args: ['-c', ':'] };

/**
 * Builds and runs a program of our own just as a bot would be, so that a fault in the sandbox or the
 * toolchain is never taken for a bot's. Resolves to how long the run took.
 */
export async function selfTest(
  language: Language,
  toolchain: Toolchain,
  enclosure: Enclosure,
  cache: string,
): Promise<number> {
  const { name, sample } = runtimeOf(language);
  try {
    if (!sample) return await tryTools(toolchain, enclosure);
    const files = [{ path: sample.path, content: Buffer.from(sample.text) }];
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
    throw new Error(`A test program in ${name} failed: ${detail}`, {
      cause: error,
    });
  }
}

/** Ringside has no program in an added language, so it checks that the language's tools start. */
async function tryTools(toolchain: Toolchain, enclosure: Enclosure): Promise<number> {
  const commands = commandsOf(toolchain);
  const isSandboxed = enclosure.confinement.kind !== 'none';
  let tookMs = 0;
  for (const check of [...(isSandboxed ? [doNothing] : []), ...(commands?.checks ?? [])]) {
    const started = performance.now();
    await runTool(check, enclosure);
    // A compiler's start-up is no part of a bot's.
    if (check.program === commands?.run.program) tookMs = performance.now() - started;
  }
  return tookMs;
}
