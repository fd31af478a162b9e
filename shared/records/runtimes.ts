import { z } from 'zod';
import type { Language } from '../languages';
import { listed } from '../words';

export interface RuntimeRecord {
  readonly language: Language;
  readonly found: { readonly program: string; readonly version: string } | null;
  /** The path that the user gave, which is tried first. */
  readonly chosenPath: string | null;
  /** Programs that looked right but were passed over, and why. */
  readonly rejected: readonly { readonly path: string; readonly reason: string }[];
  readonly installHint: string;
}

/** The candidates that were passed over. Once something works, only the user's own choice matters. */
export function worthExplaining({ found, chosenPath, rejected }: RuntimeRecord) {
  return rejected.filter(({ path }) => !found || path === chosenPath);
}

export interface SandboxRecord {
  readonly language: Language;
  /** Why its bots are not sandboxed, or null when they are. */
  readonly weakness: string | null;
}

/** A sentence or two for each reason why bots are not sandboxed. */
export function describeWeaknesses(
  sandboxes: readonly SandboxRecord[],
  nameOf: (language: Language) => string,
): string[] {
  const reasons = new Set(sandboxes.flatMap(({ weakness }) => weakness ?? []));
  return [...reasons].map((reason) => {
    const affected = sandboxes.filter(({ weakness }) => weakness === reason);
    const names = listed(affected.map(({ language }) => nameOf(language)));
    return `${names} bots are not sandboxed. ${reason}`;
  });
}

export const botLimitRanges = {
  /** Node and Java do not start in less. */
  memoryMb: { min: 512, max: 65_536 },
  diskMb: { min: 1, max: 4096 },
} as const;

/** What each sandboxed bot may use. */
export const botLimitsSchema = z.object({
  memoryMb: z.int().min(botLimitRanges.memoryMb.min).max(botLimitRanges.memoryMb.max),
  diskMb: z.int().min(botLimitRanges.diskMb.min).max(botLimitRanges.diskMb.max),
});

export type BotLimits = z.infer<typeof botLimitsSchema>;

export const standardBotLimits: BotLimits = { memoryMb: 1024, diskMb: 50 };
