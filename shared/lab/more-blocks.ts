import { estimateShare, shareForElo, z95 } from '../stats/estimate';
import { effectiveSize } from '../stats/proportion';
import { labLimits } from './limits';
import { marginOfDuels, matchesPerBlock } from './plan';
import type { Sample } from './sample';

/** With this many standard errors to spare, an answer comes four times in five. */
const zOfPower = 0.8416;

/**
 * About how many more blocks like these would show the lead so far to be real, or else show any gap
 * to be under the margin. `independent` of them repeat no other. Null if there is no room for more.
 */
export function blocksToSettle({ plan, blocks }: Sample, independent: number): number | null {
  const room = Math.floor(labLimits.matches / matchesPerBlock(plan)) - blocks.length;
  if (room <= 0) return null;
  const shares = blocks.map(({ share }) => share);
  const { share, size } = estimateShare(shares, independent);
  // A short run overstates its lead, so it is read as if one more game had been drawn.
  const lead = (Math.abs(2 * share - 1) * size) / (size + 1);
  const margin = 2 * shareForElo(marginOfDuels(plan)) - 1;
  const wantedSize = ((z95 + zOfPower) / Math.max(lead, margin - lead)) ** 2;
  const sizeWith = (more: number) =>
    effectiveSize(shares, independent * (1 + more / blocks.length));

  // A few more matches and another look would only give luck a second chance.
  let more = Math.ceil(blocks.length / 2);
  while (more < room && sizeWith(more) < wantedSize) more = Math.ceil(more * 1.05);
  const maps = Math.max(1, plan.maps.length);
  return Math.min(maps * roundedUp(more / maps), room);
}

/** An estimate should look like one: 7, 35, 250. */
function roundedUp(count: number): number {
  const step = Math.max(1, 10 ** Math.floor(Math.log10(count)) / 2);
  return step * Math.ceil(count / step);
}
