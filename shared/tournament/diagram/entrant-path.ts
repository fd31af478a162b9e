import type { Bracket } from '../bracket';
import type { BracketLayout, Connector, TieBox } from './layout';

export interface EntrantPath {
  /** The ties that it has reached, in bracket order. */
  readonly boxes: readonly TieBox[];
  readonly taken: readonly Connector[];
  /** Where it goes if it keeps winning. */
  readonly ahead: readonly Connector[];
}

export function pathOf(bracket: Bracket, layout: BracketLayout, entrant: number): EntrantPath {
  const boxes = layout.boxes.filter(({ tie }) => bracket.tie(tie.id).occupants.includes(entrant));
  const taken = layout.connectors.filter(
    ({ to, slot }) => bracket.tie(to).occupants[slot] === entrant,
  );
  const winnersWay = new Map(
    layout.connectors.flatMap((connector) => {
      const { slots, resets } = bracket.tie(connector.to).tie;
      const feed = slots[connector.slot];
      const isWinners = feed && 'place' in feed && feed.place === 1 && resets === undefined;
      return isWinners ? [[connector.from, connector] as const] : [];
    }),
  );
  const ahead: Connector[] = [];
  const last = boxes.at(-1)?.tie;
  let next = last && winnersWay.get(last.table ?? last.id);
  while (next && bracket.tie(next.to).occupants[next.slot] === null) {
    ahead.push(next);
    next = winnersWay.get(next.to);
  }
  return { boxes, taken, ahead };
}
