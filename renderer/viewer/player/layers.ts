import { sortStderr } from '@shared/replay/drawings';
import type { RecordedReply, Replay } from '@shared/replay/replay';
import type { ColoredShape } from '../boards/overlay';

export interface Layer {
  readonly key: string;
  readonly seat: number;
  readonly name: string;
}

/** A bot that makes up a name for each turn does not get a switch for each. */
const listedPerSeat = 24;

const keyOf = (seat: number, name: string) => `${seat} ${name}`;

/** What the bots drew on in a match, by seat. It reads all their stderr, so ask only on demand. */
export function layersOf({ steps, bots }: Replay): Layer[] {
  const names = bots.map(() => new Set<string>());
  for (const { seat, stderr = '' } of steps.flat()) {
    for (const { layer } of sortStderr(stderr).drawings) names[seat]?.add(layer);
  }
  return names.flatMap((own, seat) =>
    [...own].slice(0, listedPerSeat).map((name) => ({ key: keyOf(seat, name), seat, name })),
  );
}

export function shapesOf(
  replies: readonly RecordedReply[],
  hiddenLayers: readonly string[],
): ColoredShape[] {
  return replies.flatMap(({ seat, stderr = '' }) =>
    sortStderr(stderr)
      .drawings.filter(({ layer }) => !hiddenLayers.includes(keyOf(seat, layer)))
      .map(({ shape, color }) => ({ shape, color, seat })),
  );
}
