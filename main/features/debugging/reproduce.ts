import { existsSync } from 'node:fs';
import { mkdir, readdir, rmdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { itemAt, sum } from '@shared/collections';
import { inputText, linesOf, type PromptedReply } from '@shared/debugging/inputs';
import type { KeptAliveProtocol } from '@shared/games/game';
import { InputError } from '@shared/input-error';
import type { Reproduction } from '@shared/ipc/debugging';
import { describeVersion } from '@shared/records/version-labels';
import { Draft } from '@main/files/drafts';
import { rename } from '@main/files/rename';
import { withDestination } from '@main/files/storage-faults';
import type { PlayServices } from '@main/play/play-services';
import { runtimeOf } from '@main/runner/languages/registry';
import { layOutBot } from './bot-commands';
import type { OpenPosition } from './position';
import { commandFor, type RunPlan, shell } from './run-script';

/** Where the bot decides how long a reply is, an edited bot may print more than the recorded one. */
const spareLines = 1000;

/** Writes a new folder that replays a position into its bot. The folder is whole or absent. */
export function reproduce(
  services: PlayServices,
  position: OpenPosition,
  folder: string,
): Promise<Reproduction> {
  return withDestination(folder, async () => {
    if (existsSync(folder) && (await readdir(folder)).length > 0) {
      throw new InputError('That folder is not empty. Choose a new name.');
    }
    const draft = new Draft(folder);
    try {
      await mkdir(draft.path);
      await fill(draft.path, services, position);
      if (existsSync(folder)) await rmdir(folder);
      await rename(draft.path, folder);
    } finally {
      draft.discard();
    }
    const command = commandFor(folder);
    const { advice } = runtimeOf(position.version.language).debugger;
    return { folder, command, debugger: { command: `${command} debug`, advice } };
  });
}

async function fill(folder: string, services: PlayServices, position: OpenPosition): Promise<void> {
  const { game, version, exchanges } = position;
  const { prompt } = itemAt(exchanges, exchanges.length - 1);
  const { steps, builds, launch } = await layOutBot(services, game, version, folder);
  const write = (name: string, text: string, mode?: number) =>
    writeFile(join(folder, name), text, { mode });

  const inputFile = game.protocol.kind === 'kept-alive' ? '../input.txt' : null;
  if (inputFile) await write('input.txt', inputText(game, exchanges));
  else {
    for (const name of ['position', 'work']) await mkdir(join(folder, name));
    for (const [name, text] of Object.entries(prompt.files ?? {}))
      await write(`position/${name}`, text);
  }

  const { launch: underDebugger, redirect } = runtimeOf(version.language).debugger;
  const run = { ...launch, args: [...launch.args, ...(prompt.args ?? [])], inputFile };
  const debug = underDebugger(run);
  const plan: RunPlan = {
    steps,
    builds,
    startingFiles: inputFile ? null : 'position',
    workingFolder: inputFile ? 'source' : 'work',
    run,
    debug:
      inputFile && redirect
        ? { ...debug, args: [...redirect(inputFile), ...debug.args], inputFile: null }
        : { ...debug, inputFile },
    maxLines: game.protocol.kind === 'kept-alive' ? linesAskedFor(game.protocol, exchanges) : null,
  };
  const answers = exchanges.flatMap(linesPrinted);
  await write('expected.txt', answers.map((line) => `${line}\n`).join(''));
  await write(shell.fileName, shell.script(plan), 0o755);
  await write('README.txt', readMe(position));
}

/** With the line that ends a reply, which a replay leaves out. */
function linesPrinted({ prompt: { until }, reply }: PromptedReply): readonly string[] {
  return until !== undefined && reply.kind === 'lines' ? [...reply.lines, until] : linesOf(reply);
}

function linesAskedFor({ linesPerReply }: KeptAliveProtocol, exchanges: readonly PromptedReply[]) {
  const isOpenEnded = exchanges.some(({ prompt }) => prompt.until !== undefined);
  const counts = exchanges.map((exchange) =>
    exchange.prompt.until === undefined
      ? (exchange.prompt.lines ?? linesPerReply)
      : linesPrinted(exchange).length,
  );
  return sum(counts) + (isOpenEnded ? spareLines : 0);
}

function readMe({ game, replay, exchanges, turn, name, version }: OpenPosition): string {
  const { reply } = itemAt(exchanges, exchanges.length - 1);
  const given =
    game.protocol.kind === 'kept-alive'
      ? `input.txt      everything that it had read by then. Its last reply is the one that you chose.
               The input then ends, so the bot may report an error.`
      : `position/      the files that it found, copied to work/ for each run`;
  return `${name}, ${describeVersion(version)}: ${game.name}, seed ${replay.seed}, ${game.vocabulary.turn} ${turn}

${shell.fileName.padEnd(15)}builds the bot and replays the position into it, with no sandbox and no time limit
source/        the bot and its kit. Edit it and run again.
${given}
expected.txt   what it answered in the match${reply.reason ? `. Here it failed: ${reply.reason}` : ''}

To use a debugger: ${shell.fileName} debug
${runtimeOf(version.language).debugger.advice}
`;
}
