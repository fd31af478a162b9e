import type { Verdict } from '@shared/lab/verdict';

/** Names no bot: they are shown beside it, and two long names would bury the one word that counts. */
export function headlineOf({ kind, headline }: Verdict): string {
  return kind === 'inconclusive' ? headline : `The new version is ${kind}`;
}
