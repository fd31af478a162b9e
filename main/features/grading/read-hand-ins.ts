import { stat } from 'node:fs/promises';
import type { Group } from '@shared/grading/grading';
import { recognise } from '@shared/grading/recognise';
import type { IntakeOptions } from '@main/features/entries/intake';
import {
  type Proposal,
  readOneSubmission,
  readSubmissions,
} from '@main/features/entries/read-submissions';
import { withUserPath } from '@main/files/file-errors';

/** The submissions in a folder or zip that holds everyone's. */
export async function readClass(path: string, options: IntakeOptions = {}): Promise<Proposal[]> {
  await withUserPath(path, () => stat(path));
  return readSubmissions([path], { ...options, holdsEveryone: true });
}

/** What is handed in after a grading has begun: one student's files, or the whole class again. */
export async function readLaterHandIns(
  groups: readonly Group[],
  path: string,
  options: IntakeOptions = {},
): Promise<Proposal[]> {
  const parts = await readClass(path, options);
  const known = recognise(groups, parts).filter((group) => group !== null);
  if (known.length > 1 || parts.some(({ handIn }) => handIn)) return parts;
  const whole = await readOneSubmission(path);
  if (recognise(groups, [whole])[0]) return [whole];
  const bots = await readSubmissions([path], options);
  return bots.filter(({ source }) => source).length > 1 ? bots : [whole];
}
