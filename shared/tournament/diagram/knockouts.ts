import { valueFor } from '../../collections';
import type { Round, Tie } from '../plan';
import { boundsOf, type Point, rowY } from './geometry';
import type { Sheet } from './sheet';

/** The main line on top and the losers' side under it, then the rounds in which the two meet. */
export function placeKnockout(sheet: Sheet, rounds: readonly Round[], corner: Point): void {
  const { tieWidth, columnGap, bandGap, roundHeaderHeight } = sheet.metrics;
  const [left, columnStep] = [corner.x, tieWidth + columnGap];
  const losers = rounds.filter(({ branch }) => branch === 'losers');
  const meetAt = losers.length > 0 ? rounds.findLastIndex(({ branch }) => branch) + 1 : undefined;
  const mainLine = rounds.slice(0, meetAt).filter(({ branch }) => !branch);
  const xOf = (column: number) => left + column * columnStep;

  const mainBottom = placeBand(sheet, mainLine, left, corner.y);
  placeBand(sheet, losers, left, mainBottom + bandGap);
  const finalsX = xOf(Math.max(mainLine.length, losers.length));
  for (const [index, round] of rounds.slice(meetAt ?? rounds.length).entries()) {
    const [x, ties] = [finalsX + index * columnStep, sheet.tiesOf(round)];
    sheet.stack(ties, x, corner.y + roundHeaderHeight, sheet.levelWithFeeders);
    const { y } = boundsOf(ties.map(({ id }) => valueFor(sheet.boxes, id)));
    sheet.addHeader(round, x, y - roundHeaderHeight);
  }
  for (const round of rounds.filter(({ branch }) => branch === 'third-place')) {
    const x = xOf(mainLine.length - 1);
    const final = boundsOf(
      mainLine
        .slice(-1)
        .flatMap((last) => sheet.tiesOf(last))
        .map(({ id }) => valueFor(sheet.boxes, id)),
    );
    const top = sheet.addHeader(round, x, final.y + final.height + bandGap);
    sheet.stack(sheet.tiesOf(round), x, top);
  }
}

/** A column for each round. Answers with the first free y below them all. */
function placeBand(sheet: Sheet, rounds: readonly Round[], left: number, top: number): number {
  const { metrics } = sheet;
  const firstY = top + metrics.roundHeaderHeight;
  const columns = rounds.map((round, index) => {
    const x = left + index * (metrics.tieWidth + metrics.columnGap);
    sheet.addHeader(round, x, top);
    return { x, ties: sheet.tiesOf(round) };
  });
  // A play-in feeds a round that others enter directly, so it follows that round and not the reverse.
  const hosts = columns[1]?.ties ?? [];
  const hasPlayIn = hosts.some(({ slots }) => slots.some(({ kind }) => kind === 'entrant'));
  const playIn = hasPlayIn ? columns.shift() : undefined;

  let bottom = firstY;
  for (const [index, { x, ties }] of columns.entries()) {
    const levelOf = index === 0 ? spreadBeside(sheet, ties, x) : sheet.levelWithFeeders;
    bottom = Math.max(bottom, sheet.stack(ties, x, firstY, levelOf));
  }
  if (!playIn) return bottom;

  const seats = new Map(
    hosts.flatMap(({ id, slots }) =>
      slots.flatMap((slot, index) =>
        slot.kind === 'place'
          ? [[slot.tie, rowY(valueFor(sheet.boxes, id), index, metrics)] as const]
          : [],
      ),
    ),
  );
  // Its rows, rather than the whole card, are level with the seat.
  const levelOf = ({ id }: Tie) => (seats.get(id) ?? 0) - metrics.tieHeaderHeight / 2;
  const inOrder = playIn.ties.toSorted((first, second) => levelOf(first) - levelOf(second));
  return Math.max(bottom, sheet.stack(inOrder, playIn.x, firstY, levelOf));
}

/** Spaces an opening round evenly along the groups that feed it, if they are beside it. */
function spreadBeside({ tables }: Sheet, ties: readonly Tie[], left: number) {
  const beside = [...tables.values()].filter(({ x }) => x < left);
  if (beside.length === 0) return undefined;
  const { y, height } = boundsOf(beside);
  return (tie: Tie) => y + ((ties.indexOf(tie) + 0.5) * height) / ties.length;
}
