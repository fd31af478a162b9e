import type { Point } from '@shared/tournament/diagram/geometry';
import type { LayoutEdit, Seat } from '@shared/tournament/edits/edit';
import { objectionToMove } from '@shared/tournament/edits/move';
import type { Plan } from '@shared/tournament/plan';
import { type PointerEvent, type RefObject, useMemo, useRef, useState } from 'react';
import { followDrag } from './follow-drag';

const edgePixels = 44;
const edgeSpeed = 0.45;

export interface Held {
  readonly seat: Seat;
  readonly name: string;
  readonly by: 'pointer' | 'keyboard';
  /** Seats mean nothing in another plan, so a change of plan lets go. */
  readonly plan: Plan;
}

export interface Mover {
  readonly held: Held | null;
  readonly drag: (event: PointerEvent, seat: Seat, name: string) => void;
  /** Picks up what is in a seat, or puts down there what is held. */
  readonly toggle: (seat: Seat, name: string) => void;
  readonly letGo: () => void;
}

/** Marks an element as somewhere to drop. */
export function seatAttributes({ tie, slot }: Seat) {
  return { 'data-seat-tie': tie, 'data-seat-slot': slot };
}

/** Moving an entrant or a bye to another seat, by pointer or by keyboard. */
export function useMover(
  plan: Plan,
  scroller: RefObject<HTMLElement | null>,
  onEdit: ((edit: LayoutEdit) => void) | undefined,
) {
  const [picked, setPicked] = useState<Held | null>(null);
  const held = picked?.plan === plan ? picked : null;
  const ghost = useRef<HTMLDivElement>(null);

  const mover = useMemo((): Mover => {
    const putDown = (from: Seat, to: Seat | null) => {
      setPicked(null);
      const edit = to && ({ kind: 'move', from, to } as const);
      if (edit && objectionToMove(plan, edit) === null) onEdit?.(edit);
    };
    return {
      held,
      letGo: () => setPicked(null),
      toggle: (seat, name) =>
        held ? putDown(held.seat, seat) : setPicked({ seat, name, plan, by: 'keyboard' }),
      drag(event, seat, name) {
        event.stopPropagation();
        let pointer: Point = { x: event.clientX, y: event.clientY };
        let frame = 0;
        const follow = () => {
          ghost.current?.style.setProperty('translate', `${pointer.x}px ${pointer.y}px`);
          if (scroller.current) scrollNearEdge(scroller.current, pointer);
          frame = requestAnimationFrame(follow);
        };
        followDrag(event, {
          onStart() {
            setPicked({ seat, name, plan, by: 'pointer' });
            follow();
          },
          onMove: (point) => (pointer = point),
          onEnd(point) {
            cancelAnimationFrame(frame);
            putDown(seat, point && seatAt(point));
          },
        });
      },
    };
  }, [held, plan, onEdit, scroller]);
  return { mover, ghost };
}

function seatAt({ x, y }: Point): Seat | null {
  const element = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-seat-tie]');
  const { seatTie, seatSlot } = element?.dataset ?? {};
  return seatTie === undefined ? null : { tie: seatTie, slot: Number(seatSlot) };
}

function scrollNearEdge(scroller: HTMLElement, { x, y }: Point): void {
  const { left, right, top, bottom } = scroller.getBoundingClientRect();
  const depth = (at: number, low: number, high: number) =>
    Math.min(at - low - edgePixels, 0) + Math.max(at - high + edgePixels, 0);
  scroller.scrollBy(depth(x, left, right) * edgeSpeed, depth(y, top, bottom) * edgeSpeed);
}
