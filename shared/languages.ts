import { z } from 'zod';

/** A language's id, such as `python3`. Only the main process knows which there are. */
export type Language = string;

export const languageSchema = z.string().regex(/^[a-z][a-z0-9-]{0,39}$/);

/** What the window needs to know of a language. */
export interface LanguageDescription {
  readonly id: Language;
  readonly name: string;
  /** Of the files that are shown as this language. Lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Its name in `@codemirror/language-data`. */
  readonly highlighting: string | null;
}
