import { z } from 'zod';

/** A language's id, such as `python3`. Only the main process knows which there are. */
export type Language = string;

export const languageSchema = z.string().regex(/^[a-z][a-z0-9-]{0,39}$/);

/** What a beginner is most likely to know, best first. The room's editor opens on one of them. */
export const friendliestLanguages: readonly Language[] = ['python3', 'javascript'];

/** What the window needs to know of a language. */
export interface LanguageDescription {
  readonly id: Language;
  readonly name: string;
  /** Of the files that are shown as this language. Lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Its name in `@codemirror/language-data`. */
  readonly highlighting: string | null;
}

/** A language that the organiser adds, as it was typed. */
export const languageFormSchema = z.object({
  name: z.string(),
  /** Such as `.pl .pm`. */
  extensions: z.string(),
  /** Empty where there is nothing to build. */
  build: z.string(),
  run: z.string(),
});

export type LanguageForm = z.infer<typeof languageFormSchema>;

/** What is wrong with a form, by field. */
export type LanguageProblems = Partial<Record<keyof LanguageForm, string>>;

/** As the library keeps it. The id outlives a change of name. */
export const addedLanguageSchema = languageFormSchema.extend({
  id: languageSchema,
  extensions: z.array(z.string()),
});

export type AddedLanguage = z.infer<typeof addedLanguageSchema>;

export function formOf({ name, extensions, build, run }: AddedLanguage): LanguageForm {
  return { name, extensions: extensions.join(' '), build, run };
}

/** What an added language's commands can hold, each between braces. */
export const placeholders = {
  main: 'the bot’s main file',
  sources: 'all its files with these extensions (build command only)',
  folder: 'the folder that holds the main file',
  name: 'the main file’s name, without the extension',
  output: 'a path for the build command to write the program to',
} as const;

export type Placeholder = keyof typeof placeholders;

/** For a version whose language was removed, or that came from another library. */
export function adviceOnUnknown(language: Language): string {
  return `Add a language named "${language}" in Settings, or with: ringside doctor --add ${language}`;
}
