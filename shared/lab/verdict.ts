import { estimateShare } from '../stats/estimate';
import type { Proportion } from '../stats/proportion';
import { counted } from '../words';
import { modeOf } from './plan';
import type { Figures } from './report';
import type { Sample } from './sample';

export interface Verdict {
  readonly kind: 'better' | 'worse' | 'inconclusive';
  readonly headline: string;
  readonly detail: string;
}

export function verdictOn(sample: Sample, overall: Figures, differentBlocks: number): Verdict {
  const { plan, blocks, ending } = sample;
  const decided = (kind: 'better' | 'worse', detail: string): Verdict => ({
    kind,
    headline: `${plan.new.label} is ${kind} than ${plan.old.label}`,
    detail,
  });
  const open = (headline: string, detail: string): Verdict => ({
    kind: 'inconclusive',
    headline,
    detail,
  });

  const seeds = counted(blocks.length, 'seed');
  if (ending === null) {
    return open('No verdict yet', 'The figures can still swing, so the verdict waits for the end.');
  }
  const decision = ending === 'test' ? sample.test?.decision : null;
  if (decision === 'better' || decision === 'worse') {
    return decided(decision, `The sequential test was sure enough after ${seeds}.`);
  }
  if (decision === 'level') {
    const detail = `After ${seeds}, the sequential test ruled out a gap of ${plan.marginElo} Elo or more.`;
    return open('The two are about level', detail);
  }

  const areRepeating = differentBlocks * 2 <= blocks.length;
  const repeats = `These bots repeat themselves: ${seeds} played out in only ${counted(differentBlocks, 'way')}.`;
  const lead = leadIn(overall.rate);
  if (lead) {
    const detail = `Over ${seeds}, the gap is more than luck explains.`;
    return decided(lead, areRepeating ? `${detail} ${repeats}` : detail);
  }
  // Repeats say nothing of other maps. But a lead that never once reverses is real on these.
  const shares = blocks.map(({ share }) => share);
  const isOneWay = shares.every((share) => share >= 0.5) || shares.every((share) => share <= 0.5);
  const steadyLead =
    differentBlocks < blocks.length && isOneWay ? leadIn(estimateShare(shares)) : null;
  if (steadyLead) {
    const caveat = 'None went the other way, but that says little about other conditions.';
    return decided(steadyLead, `${repeats} ${caveat}`);
  }

  const remedy = modeOf(plan) === 'solo' ? '' : ' Add maps or opponents rather than seeds.';
  const advice = areRepeating ? repeats + remedy : 'More seeds would narrow it down.';
  return shares.every((share) => share === 0.5)
    ? open('Nothing separates them', `They came out level on every seed. ${advice}`)
    : open('Too close to call', `Over ${seeds}, luck could explain the gap. ${advice}`);
}

function leadIn({ low, high }: Proportion): 'better' | 'worse' | null {
  if (low > 0.5) return 'better';
  return high < 0.5 ? 'worse' : null;
}
