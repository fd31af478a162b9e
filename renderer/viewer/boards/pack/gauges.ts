import type { PackState } from '@shared/games/packs/state';
import type { Gauge } from '../board';
import { clipped } from './lettering';

/** What a card has room for. */
const most = { gauges: 5, labelLength: 14 };

/** The score, and then the pack's own. Of two with one label, the later is shown. */
export function gaugesOf(state: PackState, seat: number, scoreLabel: string): Gauge[] {
  const score = { label: scoreLabel, value: state.scores[seat] ?? 0, max: undefined };
  const own = (state.view.gauges?.[seat] ?? []).slice(0, most.gauges);
  const gauges = [...(state.past.scores || own.length === 0 ? [score] : []), ...own].map(
    ({ label, value, max = 0 }) => ({
      label: clipped(label, most.labelLength),
      value,
      max: max > 0 ? max : null,
    }),
  );
  const byLabel = new Map(gauges.map((gauge) => [gauge.label.toLowerCase(), gauge]));
  return [...byLabel.values()].slice(0, most.gauges);
}
