import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, type TestContext, vi } from 'vitest';
import type { Language } from '@shared/languages';
import { PerActionPlayer } from '@main/runner/engine/per-action-player';
import { openWorkspace } from '@main/runner/sandbox/open-workspace';
import { openServices, type Services } from '@main/services';
import { findGame } from './games';
import { scratchFolder } from './scratch';
import { addBots, installation, playBots, skipWithout } from './services';

type Files = Parameters<typeof scratchFolder>[0];

/** Services that a whole test file shares, so that each language's sandbox is tried out once. */
export function sharedRunner() {
  const runner = {
    services: null as unknown as Services,

    async skipUnlessSandboxed(context: TestContext, language: Language) {
      await skipWithout(context, language);
      context.skip(process.platform !== 'linux', 'it tests bubblewrap');
      const weakness = await runner.services.sandboxes.weakness(language);
      context.skip(weakness !== null, `there is no sandbox: ${weakness}`);
    },

    /** Calls a bot that runs once per action, with 1, 2, 3… as its argument. */
    async call(files: Files, count: number, { isCold = false, timeLimitMs = 30_000 } = {}) {
      const game = findGame('scriptbot');
      const [entry] = await addBots(runner.services, game.id, [scratchFolder(files)]);
      const bot = await runner.services.builder.build(game, entry.current);
      if (bot.kind === 'failed') throw new Error(`${bot.reason}\n${bot.output}`);
      const workspace = openWorkspace(bot.enclosure);
      const launch = vi.spyOn(workspace, 'launch');
      const player = new PerActionPlayer(workspace, bot, { ...game.protocol, timeLimitMs }, isCold);
      const answers = [];
      try {
        for (let call = 1; call <= count; call++) {
          const answer = await player.ask({ args: [`${call}`], files: { map: `map ${call}` } });
          answers.push({ ...answer, ms: 0 });
        }
      } finally {
        await workspace.close();
      }
      return { answers, launches: launch.mock.calls.length, language: entry.current.language };
    },

    /** Plays a kept-alive bot alone. A prompt is four lines, "14" is valid and "15" ends the match. */
    async playAlone(files: Files, request = {}) {
      const paths = [scratchFolder(files)];
      const { result, steps, bots } = await playBots(
        runner.services,
        'synchro-donjon',
        paths,
        request,
      );
      return {
        ...result.players[0],
        language: bots[0].language,
        attempts: result.attempts,
        replies: steps.flat(),
      };
    },
  };

  beforeAll(async () => {
    runner.services = await openServices(installation, mkdtempSync(join(tmpdir(), 'ringside ')));
    runner.services.approvals.waive();
  });
  afterAll(async () => {
    await runner.services.close();
    rmSync(runner.services.library.folder, { recursive: true, force: true, maxRetries: 5 });
  });
  return runner;
}
