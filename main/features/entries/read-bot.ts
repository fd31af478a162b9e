import { InputError } from '@shared/input-error';
import { plainText } from '@shared/plain-text';
import type { VersionRecord } from '@shared/records/entries';
import type { HandIn } from '@shared/records/hand-in';
import type { BotSource } from '@main/files/bot-source';
import type { EntryIdentity } from '@main/store/entry-store';
import { readOneSubmission } from './read-submissions';

/** A bot that has been read and understood, but not yet saved. */
export interface Submission extends Omit<EntryIdentity, 'game'> {
  readonly source: BotSource;
  readonly handIn?: HandIn;
  /** It was named as this version of the library, which plays as it is. Nothing is to be saved. */
  readonly stored?: VersionRecord;
}

/** Reads a source file, a folder or a zip as one bot. */
export async function readBot(path: string): Promise<Submission> {
  const { name, author, source, problem } = await readOneSubmission(path);
  if (!source) throw new InputError(`${plainText(path)}: ${problem}`);
  return { name, author, source };
}
