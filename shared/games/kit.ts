import type { Language } from '../languages';

/** What a game's bots are built with, in the languages that need more than themselves. */
export type Kits = Readonly<Partial<Record<Language, Kit>>>;

export interface Kit {
  /**
   * Under `resources/games/<game>/kits`. Its files are laid beside the bot's main file, in place
   * of any with the same name, unless `arrange` says otherwise.
   */
  readonly folder?: string;
  /** One of those files, run before a JavaScript or TypeScript bot, to define globals. */
  readonly preload?: string;
  /** Standard headers that C and C++ bots of this game use without including them. */
  readonly forcedIncludes?: readonly string[];
  /**
   * Decides what is built, given the bot's source files and the kit's.
   * Throws an `InputError` if they cannot be fitted together.
   */
  readonly arrange?: (bot: SourceTree, kit: readonly SourceFile[]) => SourceTree;
}

export interface SourceFile {
  /** Relative, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

export interface SourceTree {
  readonly mainFile: string;
  readonly files: readonly SourceFile[];
}

export function layBesideMainFile(bot: SourceTree, kit: readonly SourceFile[]): SourceTree {
  const folder = bot.mainFile.slice(0, bot.mainFile.lastIndexOf('/') + 1);
  const laid = kit.map(({ path, text }) => ({ path: folder + path, text }));
  const isKept = ({ path }: SourceFile) => laid.every((file) => file.path !== path);
  return { ...bot, files: [...bot.files.filter(isKept), ...laid] };
}
