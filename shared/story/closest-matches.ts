import { figureOf } from '../words';
import {
  best,
  type Draft,
  finishersOf,
  isDisqualified,
  nameOf,
  type Night,
  openingScore,
  shareOfGap,
  soundMatches,
} from './finding';

/** A wider gap than this share of the score is not close, even if it is the night's narrowest. */
const widestGap = 0.35;

/** By the gap between the first two scores. A narrow win is told before a draw. */
export function closestMatches(night: Night): Draft {
  const matches = soundMatches(night);
  const sample = matches[0] && night.open(matches[0].matchId);
  const opening = sample ? openingScore(sample) : 0;
  const heading = night.bracket.plan.game.vocabulary.score;
  const findings = matches.flatMap(({ state, match }) => {
    const [first, second] = finishersOf(match);
    if (!first || !second || isDisqualified(night, first.entrant)) return [];
    const gap = shareOfGap(first.score, second.score, opening);
    const isDraw = first.rank === second.rank;
    const hasNobodyScored = first.score === opening && second.score === opening;
    // A winner with the lower score won on something else, of which the gap says nothing.
    if (gap < 0 || gap > widestGap || hasNobodyScored) return [];
    const [winner, other] = [first, second].map(({ entrant }) => nameOf(night, entrant));
    const scores = `${heading}: ${figureOf(first.score)} to ${figureOf(second.score)}.`;
    return {
      state,
      match,
      entrant: first.entrant,
      headline: `${winner} ${isDraw ? 'draws with' : 'just beats'} ${other}`,
      detail: gap === 0 && !isDraw ? `${scores} The game’s other rules decided it.` : scores,
      merit: isDraw ? -1 : -gap,
    };
  });
  const note = findings.length === 0 ? 'No match was close.' : null;
  return { kind: 'closest', title: 'Closest matches', findings: best(findings), note };
}
