import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { hashOf } from '@main/files/bot-source';
import { heapOptions, machineOptions } from '../languages/java';
import { BuildFailure, type Command } from '../languages/runtime';
import { runTool } from '../sandbox/run-tool';
import { type BuiltBot, buildOnce, compilerLimits, placeFor, type Recipe } from './build-bot';

const mainClass = 'com.codingame.gameengine.core.RefereeMain';
const archiveFile = 'classes.jsa';
const rehearsalMs = 20_000;
const logging = 'org.apache.commons.logging';

const commonOptions = [
  ...machineOptions,
  // Java 8 then skips the options that only later versions need.
  '-XX:+IgnoreUnrecognizedVMOptions',
  '--add-opens=java.base/java.lang=ALL-UNNAMED',
  // Java prints its own warnings on stdout, among the blocks.
  '-Xlog:disable',
  // A match is over before the optimising compiler would pay for itself.
  '-XX:TieredStopAtLevel=1',
  '-Dguice_include_stack_traces=OFF',
  // The engine logs every view and input. This keeps only warnings, and never loads Log4j.
  `-D${logging}.LogFactory=${logging}.impl.LogFactoryImpl`,
  `-D${logging}.Log=${logging}.impl.SimpleLog`,
  `-D${logging}.simplelog.defaultlog=warn`,
  '-Dgame.mode=multi',
];

/**
 * The referee of Spring Challenge 2022 deals random numbers in the order of a hash map of objects, which
 * no seed fixes. With equal hashes, that is the order in which they were put in. Other referees do
 * without, as it makes a large map slow.
 */
const fixedOrder = {
  sign: 'com/codingame/game/MobSpawner.class',
  options: ['-XX:+UnlockExperimentalVMOptions', '-XX:hashCode=2'],
};

export function isJarName(name: string): boolean {
  return /\.jar$/i.test(name);
}

/** Makes the jars of a CodinGame referee ready to play, unless that has been done before. */
export async function buildJar(recipe: Recipe, seats: number): Promise<BuiltBot> {
  const { source, toolchain } = recipe;
  const needsOrder = source.files.some(({ content }) =>
    Buffer.from(content).includes(fixedOrder.sign),
  );
  const options = [...commonOptions, ...(needsOrder ? fixedOrder.options : [])];
  const code = placeFor(recipe, [hashOf(source), toolchain, options]);
  await buildOnce(code, async (folder) => {
    for (const { path, content } of source.files) {
      await mkdir(dirname(join(folder, 'source', path)), { recursive: true });
      await writeFile(join(folder, 'source', path), content);
    }
    return mainClass;
  });

  const enclosure = { ...recipe.enclosure, code };
  const jars = new Set([source.mainFile, ...source.files.map(({ path }) => path)]);
  const classPath = [...jars].map((path) => join(code, 'source', path)).join(delimiter);
  const commandWith = (...more: string[]): Command => ({
    program: toolchain.program,
    args: [...options, ...heapOptions(enclosure.memoryMb), ...more, '-cp', classPath, mainClass],
  });

  // Most of a match goes on loading classes, so Java archives those of a rehearsal. An archive holds
  // only for jars at the same place, which is why it is made once they are there.
  const rehearsal = join(code, 'rehearsal');
  await buildOnce(rehearsal, (folder) => {
    const command = commandWith(`-XX:ArchiveClassesAtExit=${archiveFile}`);
    return runTool(
      { ...command, input: matchOfTimeouts(seats), deadlineMs: rehearsalMs },
      { ...enclosure, ...compilerLimits },
      folder,
    ).catch((error: unknown) => {
      // A referee that fails here plays with no archive, and a real match reports what is wrong.
      if (error instanceof BuildFailure) return error.output;
      throw error;
    });
  });
  const archive = join(rehearsal, archiveFile);
  const sharing = existsSync(archive) ? [`-XX:SharedArchiveFile=${archive}`] : [];
  return { command: commandWith(...sharing), host: null, enclosure, dataFolder: null };
}

/** No seat ever answers, so all of it can be sent without reading what the referee says. */
function matchOfTimeouts(seats: number): string {
  const turn = '[[GET_GAME_INFO] 0]\n[[SET_PLAYER_TIMEOUT] 0]\n';
  return `[[INIT] 2]\n${seats}\nseed=1\n${turn.repeat(2000)}`;
}
