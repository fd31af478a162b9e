import { z } from 'zod';
import { counted, listed } from '../words';
import { idSchema } from './id';

/** What the night will play. */
export const occasionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('library') }),
  z.object({ kind: z.literal('tournament'), id: idSchema }),
  /** Until the room is open, `host` is where it would listen. */
  z.object({ kind: z.literal('room'), game: z.string(), host: z.string().min(1) }),
]);

export type Occasion = z.infer<typeof occasionSchema>;

export const checkNames = {
  languages: 'Languages',
  sandbox: 'Sandbox',
  timing: 'Timing',
  disk: 'Disk',
  battery: 'Battery',
  sleep: 'Sleep',
  display: 'Display',
  room: 'Room',
} as const;

/** A problem will spoil the night, and a warning may. */
export const statusNames = {
  problem: 'Problem',
  warning: 'Warning',
  unchecked: 'Not checked',
  ok: 'OK',
} as const;

/** What a button in the window can do about a finding. */
export type Remedy =
  | { readonly kind: 'settings' | 'room' }
  | { readonly kind: 'entries'; readonly game: string }
  | { readonly kind: 'approve-pack'; readonly hash: string };

export interface Finding {
  readonly check: keyof typeof checkNames;
  readonly status: keyof typeof statusNames;
  readonly message: string;
  /** What to do. Every problem and warning has one. */
  readonly fix: string | null;
  readonly remedy?: Remedy;
}

/** "Not ready: 1 problem and 2 warnings". */
export function summarise(findings: readonly Finding[]): string {
  const count = (wanted: Finding['status']) =>
    findings.filter(({ status }) => status === wanted).length;
  const [problems, warnings, unchecked] = [count('problem'), count('warning'), count('unchecked')];
  const troubles = listed([
    ...(problems > 0 ? [counted(problems, 'problem')] : []),
    ...(warnings > 0 ? [counted(warnings, 'warning')] : []),
  ]);
  const outcome =
    problems > 0 ? `Not ready: ${troubles}.` : troubles && `No problems, but ${troubles}.`;
  const gaps =
    unchecked > 0 ? ` ${counted(unchecked, 'thing was', 'things were')} not checked.` : '';
  return (outcome || 'No problems found.') + gaps;
}
