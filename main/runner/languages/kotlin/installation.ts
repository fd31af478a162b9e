import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { openPromise } from 'yauzl';
import { executableName, isFile } from '../find-programs';
import { java } from '../java';
import type { Toolchain } from '../runtime';

/** From the folder above `kotlinc` to Kotlin's own: in its zip, under Homebrew and under conda. */
const homes = ['.', 'libexec', 'libexec/kotlin'];
/** From there to the Java of conda or of IntelliJ IDEA, and to all that this Java is linked with. */
const bundledJavas = [
  ['../../lib/jvm', '../../lib'],
  ['../../../jbr', '../../../jbr'],
  ['../../../jbr/Contents/Home', '../../../jbr'],
] as const;

/** `kotlinc` is a script that needs a shell and the user's variables, so Java runs the compiler itself. */
export async function probeKotlin(path: string): Promise<Toolchain> {
  if (!isFile(path)) throw new Error('There is no such program.');
  const program = realpathSync(path);
  const home = homes
    .map((folder) => resolve(program, '../..', folder))
    .find((folder) => isFile(join(folder, 'lib', 'kotlin-compiler.jar')));
  if (!home) throw new Error('The program is not kotlinc, the Kotlin compiler.');

  const machine = await findJava(home);
  return {
    program,
    version: `Kotlin ${await versionIn(home)} on ${machine.version}`,
    parts: [home, ...machine.parts],
    paths: { home, java: machine.program },
  };
}

export function kotlinOf({ paths: { home = '', java: machine = '' } = {} }: Toolchain) {
  return { home, machine, jar: (name: string) => join(home, 'lib', `${name}.jar`) };
}

/** The Java that conda or an IDE installed with this Kotlin, or else the first that works. */
async function findJava(home: string): Promise<Toolchain> {
  for (const [folder, part] of bundledJavas) {
    const path = resolve(home, folder, 'bin', executableName('java'));
    if (isFile(path)) return { ...(await java.probe(path)), parts: [resolve(home, part)] };
  }
  for await (const path of java.candidates()) {
    // It may only offer an installer. Any real Java behind it is among the later candidates.
    if (process.platform === 'darwin' && path === '/usr/bin/java') continue;
    const found = await java.probe(path).catch(() => null);
    if (found) return found;
  }
  throw new Error('Kotlin needs a JDK, and none was found.');
}

/** Read from a small jar, as the compiler takes seconds to say it. */
async function versionIn(home: string): Promise<string> {
  const jar = await openPromise(join(home, 'lib', 'kotlin-preloader.jar'));
  for await (const entry of jar.eachEntry()) {
    if (entry.fileName !== 'META-INF/MANIFEST.MF') continue;
    const manifest = await text(await jar.openReadStreamPromise(entry));
    const version = /^Implementation-Version: ([\d.]+)/m.exec(manifest)?.[1];
    if (version) return version;
  }
  throw new Error('This installation of Kotlin is incomplete. Install it again.');
}
