import { estimateShare } from '../stats/estimate';
import type { Proportion } from '../stats/proportion';
import { counted } from '../words';
import { alwaysCrashes, describeFaults, type SteadyFault } from './faults';
import { blocksToSettle } from './more-blocks';
import { marginOf, matchesPerBlock, modeOf } from './plan';
import type { ComparisonReport, Figures } from './report';
import type { Sample } from './sample';

export interface Verdict {
  readonly kind: 'better' | 'worse' | 'inconclusive';
  /** What the headline is about. `luck` is a gap that may not be real. */
  readonly reason: 'unfinished' | 'lead' | 'level' | 'luck' | 'faults';
  readonly headline: string;
  readonly detail: string;
  /** About how many more blocks would settle it. Null where more would not help. */
  readonly moreBlocks: number | null;
}

type Evidence = Pick<ComparisonReport, 'overall' | 'differentBlocks' | 'faults'>;

export function verdictOn(sample: Sample, evidence: Evidence): Verdict {
  return withFaults(verdictOnResults(sample, evidence), evidence.faults);
}

/** Says so if at least half of the blocks repeated another. */
export function describeRepeats(blocks: number, differentBlocks: number): string | null {
  return differentBlocks * 2 <= blocks ? repeatsIn(blocks, differentBlocks) : null;
}

function repeatsIn(blocks: number, differentBlocks: number): string {
  return `These bots repeat themselves: ${counted(blocks, 'seed')} played out in only ${counted(differentBlocks, 'way')}.`;
}

function verdictOnResults(sample: Sample, evidence: Evidence): Verdict {
  const { plan, blocks, ending } = sample;
  const { overall, differentBlocks } = evidence;
  const decided = (kind: 'better' | 'worse', detail: string): Verdict => ({
    kind,
    reason: 'lead',
    headline: `${plan.new.label} is ${kind} than ${plan.old.label}`,
    detail,
    moreBlocks: null,
  });

  const seeds = counted(blocks.length, 'seed');
  if (ending === null) {
    const detail = 'The figures can still swing, so the verdict waits for the end.';
    return open('unfinished', 'No verdict yet', detail);
  }
  const decision = ending === 'test' ? sample.test?.decision : null;
  if (decision === 'better' || decision === 'worse') {
    return decided(decision, `The sequential test was sure enough after ${seeds}.`);
  }
  if (decision === 'level') {
    const detail = `After ${seeds}, the sequential test ruled out a gap of ${plan.marginElo} Elo or more.`;
    return open('level', 'The two are about level', detail);
  }

  const lead = leadIn(overall.rate);
  if (lead) {
    const repeats = describeRepeats(blocks.length, differentBlocks);
    return decided(lead, sentences(`Over ${seeds}, the gap is more than luck explains.`, repeats));
  }
  // Repeats say nothing of other maps. But a lead that never once reverses is real on these.
  const steadyLead = hasSteadyRepeats(sample, differentBlocks) && leadIn(unweighted(sample));
  if (steadyLead) {
    const caveat = 'None went the other way, but that says little about other conditions.';
    return decided(steadyLead, sentences(repeatsIn(blocks.length, differentBlocks), caveat));
  }
  return verdictWithoutLead(sample, evidence);
}

function verdictWithoutLead(sample: Sample, { overall, differentBlocks }: Evidence): Verdict {
  const { plan, blocks, ending } = sample;
  const { rate, elo, means } = overall;
  const seeds = counted(blocks.length, 'seed');
  const repeats = describeRepeats(blocks.length, differentBlocks);
  const isAllLevel = blocks.every(({ share }) => share === 0.5);
  const isNarrow = Math.max(-elo.low, elo.high) < marginOf(plan);

  const mismatch = modeOf(plan) === 'field' ? describeMismatch(means) : null;
  const isSteady = !isAllLevel && hasSteadyRepeats(sample, differentBlocks);
  const canMoreHelp =
    ending === 'played-out' && !isNarrow && !mismatch && (isSteady || repeats === null);
  const more = canMoreHelp
    ? blocksToSettle(sample, isSteady ? blocks.length : differentBlocks)
    : null;
  const remedy = modeOf(plan) === 'solo' ? null : 'Add maps or opponents rather than seeds.';
  const advice =
    more === null
      ? (mismatch ?? sentences(repeats, repeats && remedy))
      : `About ${counted(more * matchesPerBlock(plan), 'more match', 'more matches')} should settle it.`;

  if (isAllLevel) {
    const detail = sentences('They came out level on every seed.', advice);
    return open('level', `Nothing separates them${more === null ? '' : ' yet'}`, detail, more);
  }
  if (isNarrow) {
    const detail = `Over ${seeds}, any gap is smaller than ${marginOf(plan)} Elo.`;
    return open('level', 'The two are about level', detail);
  }
  const standing =
    rate.share === 0.5
      ? `They are level after ${seeds}, but luck could be hiding a gap.`
      : `The ${rate.share > 0.5 ? 'new' : 'old'} version is ahead after ${seeds}, but that could be luck.`;
  const headline = more === null ? 'These matches cannot settle it' : 'More matches are needed';
  return open('luck', headline, sentences(standing, advice), more);
}

/** Opponents that both versions nearly always beat, or lose to, cannot tell them apart. */
function describeMismatch(means: Figures['means']): string | null {
  const points = [means.new.points, means.old.points];
  if (points.every((each) => each >= 0.95))
    return 'Both nearly always win, so choose stronger opponents.';
  return points.every((each) => each <= 0.05)
    ? 'Both nearly always lose, so choose weaker opponents.'
    : null;
}

/** Results mean little while a bot fails in every match, so that is said first. */
function withFaults(verdict: Verdict, faults: readonly SteadyFault[]): Verdict {
  if (faults.length === 0) return verdict;
  const { kind, headline, detail } = verdict;
  const told = describeFaults(faults);
  const crashing = faults.filter(alwaysCrashes).length;
  if (kind === 'inconclusive' && (crashing > 0 || faults.length > 1))
    return open('faults', told, 'Fix that first. Until then, the results say little.');
  if (crashing < 2) return { ...verdict, detail: `${told}. ${detail}` };
  const rest = `Even so, ${headline}. ${detail}`;
  return { ...verdict, reason: 'faults', headline: told, detail: rest };
}

function open(
  reason: Verdict['reason'],
  headline: string,
  detail: string,
  moreBlocks: number | null = null,
): Verdict {
  return { kind: 'inconclusive', reason, headline, detail, moreBlocks };
}

/** Some blocks repeat others, and none goes against the rest. */
function hasSteadyRepeats({ blocks }: Sample, differentBlocks: number): boolean {
  const isOneWay =
    blocks.every(({ share }) => share >= 0.5) || blocks.every(({ share }) => share <= 0.5);
  return differentBlocks < blocks.length && isOneWay;
}

/** As if no block repeated another. */
function unweighted({ blocks }: Sample) {
  return estimateShare(blocks.map(({ share }) => share));
}

function leadIn({ low, high }: Proportion): 'better' | 'worse' | null {
  if (low > 0.5) return 'better';
  return high < 0.5 ? 'worse' : null;
}

function sentences(...parts: (string | null)[]): string {
  return parts.filter(Boolean).join(' ');
}
