import { z } from 'zod';
import { bandSchema, describeBand, markSchema, outcomeNames, outcomes } from './scheme';

/** What the teacher had in front of them when they gave a mark. */
const groundsSchema = z.object({
  versionId: z.int().nullable(),
  fault: z.enum(['unreadable', 'build', 'no-runtime']).nullable(),
  outcome: z.enum(outcomes).nullable(),
  band: bandSchema.nullable(),
  /** Wins, draws and losses against the reference bot. */
  record: z.tuple([z.int(), z.int(), z.int()]),
  isDisqualified: z.boolean(),
});

export const maxNoteLength = 2000;
const remarks = {
  note: z.string().trim().max(maxNoteLength),
  /** Absent from a mark that is about to be given. */
  grounds: groundsSchema.optional(),
};

export const givenMarkSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('mark'), value: markSchema, ...remarks }),
  z.object({ kind: z.literal('zero'), ...remarks }),
]);

export type Grounds = z.infer<typeof groundsSchema>;
export type Mark = z.infer<typeof givenMarkSchema>;

const faultNames = { unreadable: 'Unreadable', build: 'Did not build', 'no-runtime': 'Not run' };

export function nameOfOutcome({ fault, outcome }: Pick<Grounds, 'fault' | 'outcome'>): string {
  if (fault) return faultNames[fault];
  return outcome ? outcomeNames[outcome] : 'To play';
}

/** What has changed since the mark was given, a sentence for each. */
export function changesSince({ kind, grounds: then }: Mark, now: Grounds): string[] {
  if (!then) return [];
  const [outcomeThen, outcomeNow] = [nameOfOutcome(then), nameOfOutcome(now)];
  const [bandThen, bandNow] = [then, now].map(({ band }) => band && describeBand(band));
  const isSameOutcome = outcomeThen === outcomeNow;
  return [
    then.versionId !== now.versionId && 'The files were replaced.',
    !isSameOutcome && `The outcome was “${outcomeThen}”, and is now “${outcomeNow}”.`,
    isSameOutcome &&
      now.outcome !== null &&
      then.record.join() !== now.record.join() &&
      `The record against the reference bot was ${describeRecord(then)}, and is now ${describeRecord(now)}.`,
    // A zero stands outside every band.
    isSameOutcome &&
      kind === 'mark' &&
      bandThen !== bandNow &&
      `The band was ${bandThen}, and is now ${bandNow}.`,
    then.isDisqualified !== now.isDisqualified &&
      `The submission is ${now.isDisqualified ? 'now' : 'no longer'} disqualified.`,
  ].flatMap((sentence) => sentence || []);
}

function describeRecord({ record: [wins, draws, losses] }: Grounds): string {
  return `${wins} won, ${draws} drawn and ${losses} lost`;
}
