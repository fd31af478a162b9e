import { z } from 'zod';
import { charactersOf } from '../words';
import type { VersionRecord } from './entries';

type Labelled = Pick<VersionRecord, 'number' | 'label'>;

const versionLimits = { label: 40, note: 2000 };

export const versionWordsSchema = z.object({ label: z.string(), note: z.string() });
export type VersionWords = z.infer<typeof versionWordsSchema>;

/** "version 3", or "version 3 “greedy”". */
export function describeVersion({ number, label }: Labelled): string {
  return `version ${number}${suffixOf(label)}`;
}

/** Where there is little room: "v3", or "v3 “greedy”". */
export function versionTag({ number, label }: Labelled): string {
  return `v${number}${suffixOf(label)}`;
}

/** As they are saved. A label is one line. */
export function tidyWords({ label, note }: VersionWords): VersionWords {
  return { label: label.normalize().replace(/\s+/g, ' ').trim(), note: note.trim() };
}

/** The one that a person means by "3", "v3" or a label, in any case. */
export function versionCalled<Version extends Labelled>(
  versions: readonly Version[],
  text: string,
): Version | undefined {
  const number = numberIn(text);
  if (number !== null) return versions.find((version) => version.number === number);
  return versions.find(({ label }) => label !== '' && keyOf(label) === keyOf(text));
}

/** Why a version cannot have these words beside the entry's `others`, or null. */
export function objectionToWords(words: VersionWords, others: readonly Labelled[]): string | null {
  const { label, note } = tidyWords(words);
  if (charactersOf(label).length > versionLimits.label)
    return `A label can have at most ${versionLimits.label} characters. Put the rest in the note.`;
  if (charactersOf(note).length > versionLimits.note)
    return `A note can have at most ${versionLimits.note} characters.`;
  if (/[\p{Cc}\p{Bidi_Control}]/u.test(label)) return 'A label cannot have control characters.';
  if (numberIn(label) !== null)
    return `“${label}” looks like a version’s number. Choose a label with a word in it.`;
  const holder = versionCalled(others, label);
  return holder ? `Version ${holder.number} already has the label “${holder.label}”.` : null;
}

function suffixOf(label: string): string {
  return label && ` “${label}”`;
}

function numberIn(text: string): number | null {
  const [, digits] = /^v?(\d+)$/i.exec(text.trim()) ?? [];
  return digits === undefined ? null : Number(digits);
}

function keyOf(label: string): string {
  return tidyWords({ label, note: '' }).label.toLowerCase();
}
