import type { Side } from './plan';
import { type Aspect, type ComparisonReport, labelOf } from './report';
import type { Duel } from './sample';

export type DuelOutcome = 'wins' | 'draws' | 'losses';

/** Which figure of a report was picked. */
export interface Selection {
  readonly row?: { readonly aspect: Aspect; readonly label: string };
  readonly outcome?: DuelOutcome;
  readonly warning?: { readonly kind: string; readonly side: Side };
  /** Only the seeds on which one version came out ahead. */
  readonly isDiffering?: boolean;
}

function outcomeOfDuel({ share }: Duel): DuelOutcome {
  if (share === 0.5) return 'draws';
  return share > 0.5 ? 'wins' : 'losses';
}

/** The duels behind a figure. */
export function duelsBehind(
  { duels, warnings }: ComparisonReport,
  { row, outcome, warning, isDiffering }: Selection,
): Duel[] {
  const warned = new Set(
    warning && warnings.find(({ kind }) => kind === warning.kind)?.[warning.side].matchIds,
  );
  const differs = (duel: Duel) => (partnerOf(duels, duel) ?? duel).share + duel.share !== 1;
  return duels.filter(
    (duel) =>
      (!row || labelOf(duel, row.aspect) === row.label) &&
      (!outcome || outcomeOfDuel(duel) === outcome) &&
      (!warning || warned.has(duel[warning.side].matchId)) &&
      (!isDiffering || differs(duel)),
  );
}

/** Two matches that differ only in which version has this duel's seat: new's, then old's. */
export function matchesToCompare(duels: readonly Duel[], duel: Duel): [number, number] {
  return [duel.new.matchId, (partnerOf(duels, duel) ?? duel).old.matchId];
}

/** Head to head, the other match of the same seed. */
function partnerOf(duels: readonly Duel[], { block, seat, new: own, old }: Duel): Duel | undefined {
  return own.matchId === old.matchId ? duels[2 * block + 1 - seat] : undefined;
}
