import type { Point } from '@shared/tournament/diagram/geometry';
import type { BracketLayout, Column, TableBox, TieBox } from '@shared/tournament/diagram/layout';
import { neighbourOf } from '@shared/tournament/diagram/neighbour';
import { type FocusEvent, type KeyboardEvent, type RefObject, useState } from 'react';
import { flushSync } from 'react-dom';

export type Card = TieBox | TableBox | Column;

const directions: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The value of a card's `data-card`. */
export function keyOf(card: Card): string {
  if ('tie' in card) return `tie ${card.tie.id}`;
  return 'table' in card ? `table ${card.table.id}` : `round ${card.round.id}`;
}

/** Arrow keys go from button to button within a card, and then on to the next card that way. */
export function useArrowKeys(
  layout: BracketLayout,
  sheet: RefObject<HTMLElement | null>,
  canEditRounds: boolean,
) {
  /** Drawn even when out of view, so that it can take and keep the focus. */
  const [focusedKey, setFocusedKey] = useState<string>();
  const cards = (): Card[] => [
    ...layout.boxes,
    ...layout.tables,
    ...(canEditRounds ? layout.columns : []),
  ];

  const focusCard = (card: Card, pick: (buttons: HTMLElement[]) => HTMLElement | undefined) => {
    flushSync(() => setFocusedKey(keyOf(card)));
    const element = sheet.current?.querySelector(`[data-card="${CSS.escape(keyOf(card))}"]`);
    if (element) focusOn(pick(buttonsIn(element)));
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const direction = directions[event.key];
    const element = cardAround(event.target);
    if (!direction || !element) return;
    event.preventDefault();
    const buttons = buttonsIn(element);
    const row = buttons.findIndex((button) => button === event.target);
    const within = direction.y === 0 ? undefined : buttons[row + direction.y];
    if (within) return focusOn(within);

    const all = cards();
    const from = all.find((card) => keyOf(card) === element.dataset.card);
    const next = from && neighbourOf(all, from, direction);
    if (!next) return;
    const entry = direction.y === 0 ? row : Math.min(direction.y, 0);
    focusCard(next, (found) => found.at(Math.min(entry, found.length - 1)));
  };

  const onFocus = ({ target }: FocusEvent) => {
    const key = cardAround(target)?.dataset.card;
    if (key !== undefined) setFocusedKey(key);
  };

  return { focusedKey, focusCard, onKeyDown, onFocus };
}

function cardAround(target: EventTarget): HTMLElement | null {
  return target instanceof HTMLElement ? target.closest<HTMLElement>('[data-card]') : null;
}

function buttonsIn(card: Element): HTMLElement[] {
  return [...card.querySelectorAll('button')];
}

function focusOn(button: HTMLElement | undefined): void {
  button?.focus({ preventScroll: true });
  button?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
