import { valueFor } from '@shared/collections';
import type { Seat } from '@shared/tournament/edits/edit';
import type { KeyboardEvent, PointerEvent } from 'react';
import { Avatar } from '@renderer/ui/Avatar';
import classes from './Cards.module.css';
import { useDiagram } from './diagram-context';
import { ProblemMark } from './ProblemMark';
import { type Mover, seatAttributes } from './use-mover';

interface OccupantProps {
  readonly occupant: number | 'bye';
  /** Where it can be moved from, if it can. */
  readonly seat: Seat | undefined;
  /** Before the name: a seed or a place. */
  readonly number?: number | undefined;
}

/** An entrant or a bye in a tie or a table. */
export function Occupant({ occupant, seat, number }: OccupantProps) {
  const { entrants, litEntrant, problems, mover, onSelectEntrant } = useDiagram();
  if (occupant === 'bye') {
    if (!seat) return <span className={classes.open}>Bye</span>;
    return (
      <>
        <span className={classes.number} />
        <button
          className={classes.occupant}
          {...movable(mover, seat, 'Bye')}
          onClick={() => mover.toggle(seat, 'Bye')}
        >
          <span className={classes.vacant} />
          <span className={classes.quiet}>Bye</span>
        </button>
      </>
    );
  }

  const { name, author, exit } = valueFor(entrants, occupant);
  return (
    <>
      <span className={classes.number}>{number}</span>
      <button
        className={classes.occupant}
        title={author ? `${name}, by ${author}` : name}
        aria-label={exit ? `${name}, ${exit}` : name}
        aria-pressed={occupant === litEntrant}
        data-entrant={occupant}
        data-exit={exit}
        {...(seat && movable(mover, seat, name))}
        onClick={() => (seat && mover.held ? mover.toggle(seat, name) : onSelectEntrant(occupant))}
      >
        <Avatar name={name} author={author} size={22} />
        <bdi className={classes.name}>{name}</bdi>
      </button>
      <ProblemMark problems={problems.filter(({ entrant }) => entrant === occupant)} />
    </>
  );
}

function movable({ held, drag, toggle }: Mover, seat: Seat, name: string) {
  return {
    ...seatAttributes(seat),
    'aria-description': 'Press Space to pick up or put down',
    'data-held': (held?.seat.tie === seat.tie && held.seat.slot === seat.slot) || undefined,
    onPointerDown: (event: PointerEvent) => drag(event, seat, name),
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== ' ') return;
      event.preventDefault();
      if (!event.repeat) toggle(seat, name);
    },
    // Or the release would count as a click.
    onKeyUp: (event: KeyboardEvent) => event.key === ' ' && event.preventDefault(),
  };
}
