import type { Verdict } from '@shared/lab/verdict';

/** Names no bot: they are shown beside it, and two long names would bury the one word that counts. */
export function headlineOf({ kind, reason, headline }: Verdict): string {
  return reason === 'lead' ? `The new version is ${kind}` : headline;
}

/** Bots that fail in every match are bad news, whichever of them is ahead. */
export function toneOf({ kind, reason }: Verdict): Verdict['kind'] {
  return reason === 'faults' ? 'worse' : kind;
}
