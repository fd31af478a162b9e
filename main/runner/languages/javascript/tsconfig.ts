import { posix } from 'node:path';
import JSON5 from 'json5';
import { z } from 'zod';
import type { SourceFile } from '@shared/games/kit';
import { nearestAbove } from '../project-files';

const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

/** Only what changes how a bot is joined or what it does. Nothing here is checked for its author. */
const configSchema = z.object({
  extends: optional(z.union([z.string(), z.array(z.string())])),
  files: optional(z.array(z.string())),
  compilerOptions: optional(
    z.object({
      baseUrl: optional(z.string()),
      paths: optional(z.record(z.string(), z.array(z.string()))),
      outFile: optional(z.string()),
      target: optional(z.string()),
      useDefineForClassFields: optional(z.boolean()),
      experimentalDecorators: optional(z.boolean()),
    }),
  ),
});

type Config = z.infer<typeof configSchema>;
type Settings = Pick<Config, 'files'> & Config['compilerOptions'] & { pathsFolder?: string };

/**
 * What the `tsconfig.json` or `jsconfig.json` nearest to the main file says. esbuild is handed this,
 * as by itself it would look in the folders above the bot too.
 */
export function readTsconfig(files: readonly SourceFile[], mainFile: string) {
  const configs = files.filter(({ path }) => /\/[tj]sconfig\.json$/.test(path));
  const settings = settingsOf(nearestAbove(configs, mainFile).at(-1), files, []);
  const { paths, target = '', outFile, experimentalDecorators } = settings;
  const joinedFiles = outFile && settings.files?.includes(mainFile) ? settings.files : [];
  return {
    joinedFiles,
    compilerOptions: {
      baseUrl: settings.baseUrl ?? settings.pathsFolder,
      paths,
      experimentalDecorators,
      useDefineForClassFields:
        settings.useDefineForClassFields ?? /^es(next|202[2-9]|20[3-9]\d)$/i.test(target),
    },
  };
}

/** With paths made relative to the build's folder. What it extends from a package is left out. */
function settingsOf(
  file: SourceFile | undefined,
  files: readonly SourceFile[],
  chain: readonly SourceFile[],
): Settings {
  if (!file || chain.includes(file)) return {};
  const { extends: bases = [], files: listed, compilerOptions = {} } = parse(file.text);
  const resolve = (path: string) =>
    posix.join(posix.dirname(file.path), path.replaceAll('\\', '/'));
  const inherited = [bases].flat().map((base) => {
    const found = files.find(({ path }) => [resolve(base), resolve(`${base}.json`)].includes(path));
    return settingsOf(found, files, [...chain, file]);
  });
  const { baseUrl, paths } = compilerOptions;
  return [
    ...inherited,
    compilerOptions,
    listed ? { files: listed.map(resolve) } : {},
    baseUrl === undefined ? {} : { baseUrl: resolve(baseUrl) },
    paths ? { pathsFolder: resolve('.') } : {},
  ].reduce<Settings>((all, next) => Object.assign(all, next), {});
}

/** A bot may well play without its settings, so a broken file stops nothing. */
function parse(text: string): Config {
  try {
    return configSchema.parse(JSON5.parse(text));
  } catch {
    return {};
  }
}
