import { itemAt } from '@shared/collections';
import { winningSeat } from '@shared/records/result';
import { describeSource } from '@shared/tournament/diagram/captions';
import type { TieBox } from '@shared/tournament/diagram/layout';
import { resultIn } from '@shared/tournament/diagram/slot-result';
import { hasFreeSeat, isMovable } from '@shared/tournament/edits/move';
import { isEmptyTie, type TieState } from '@shared/tournament/tie-state';
import { counted } from '@shared/words';
import { IconGavel, IconHourglassHigh } from '@tabler/icons-react';
import { memo } from 'react';
import { LiveMark } from '@renderer/ui/LiveMark';
import classes from './Cards.module.css';
import { useDiagram } from './diagram-context';
import { useLiveFixture } from './live-feed';
import { Occupant } from './Occupant';
import { ProblemMark } from './ProblemMark';
import { keyOf } from './use-arrow-keys';
import { seatAttributes } from './use-mover';

interface TieCardProps {
  readonly box: TieBox;
  readonly state: TieState;
}

export const TieCard = memo(function TieCard({ box, state }: TieCardProps) {
  const diagram = useDiagram();
  const { plan, feed, selectedTie, litEntrant, problems, mover } = diagram;
  const { tie, x, y, width, height } = box;
  const live = useLiveFixture(feed, tie.id);
  const liveSeats = state.matches.find(({ fixture }) => fixture.number === live?.fixture)?.fixture
    .seats;
  const { turn } = plan.game.vocabulary;
  const freeSeat =
    mover.held && mover.held.seat.tie !== tie.id && hasFreeSeat(plan, tie)
      ? { tie: tie.id, slot: tie.slots.length }
      : undefined;

  return (
    <div
      className={classes.card}
      style={{ left: x, top: y, width, height }}
      data-card={keyOf(box)}
      data-live={live ? true : undefined}
      data-selected={tie.id === selectedTie || undefined}
      data-lit={(litEntrant !== undefined && state.occupants.includes(litEntrant)) || undefined}
      data-unplayed={isEmptyTie(state) || undefined}
      data-conditional={(tie.resets !== undefined && state.lineUp === null) || undefined}
    >
      <button
        className={classes.header}
        aria-pressed={tie.id === selectedTie}
        {...(freeSeat && seatAttributes(freeSeat))}
        onClick={() => (freeSeat ? mover.toggle(freeSeat, '') : diagram.onSelectTie(tie.id))}
      >
        <span className={classes.title}>{tie.name}</span>
        <ProblemMark problems={problems.filter((problem) => problem.tie === tie.id)} />
        {freeSeat && <span className={classes.notable}>+ Free seat</span>}
        {live && <LiveMark label={live.turn > 0 ? `${turn} ${live.turn}` : 'Starting'} />}
        {!live && !freeSeat && <Status state={state} />}
      </button>
      {tie.slots.map((_, slot) => (
        <SlotRow
          key={slot}
          state={state}
          slot={slot}
          awaited={liveSeats?.[live?.waitingOn ?? -1]}
        />
      ))}
    </div>
  );
});

function Status({ state }: { readonly state: TieState }) {
  const { tie, matches, forfeits, places, lineUp } = state;
  const played = matches.filter((match) => match.played).length;
  if (matches.some(({ overruledBy }) => overruledBy)) {
    return (
      <span className={classes.notable}>
        <IconGavel size={13} /> Overruled
      </span>
    );
  }
  if (isEmptyTie(state)) return tie.resets === undefined ? 'Not played' : 'Not needed';
  if (tie.resets !== undefined && lineUp === null) return 'If needed';
  if (places && played === 0 && forfeits.length > 0)
    return <span className={classes.notable}>Walkover</span>;
  if (matches.some(({ fixture }) => fixture.isSuddenDeath)) return 'Sudden death';
  return played > 1 && counted(played, 'match', 'matches');
}

interface SlotRowProps {
  readonly state: TieState;
  readonly slot: number;
  /** The entrant whose reply is due. */
  readonly awaited: number | undefined;
}

function SlotRow({ state, slot, awaited }: SlotRowProps) {
  const { plan, entrants, seeds, onEdit } = useDiagram();
  const { tie, occupants, matches } = state;
  const [feed, occupant] = [itemAt(tie.slots, slot), occupants[slot] ?? null];
  if (occupant === null) {
    return (
      <div className={classes.row}>
        <span className={classes.open}>{describeSource(plan, feed)}</span>
      </div>
    );
  }
  const seat = onEdit && isMovable(feed) ? { tie: tie.id, slot } : undefined;
  if (occupant === 'bye') {
    return (
      <div className={classes.row}>
        {tie.resets === undefined && <Occupant occupant="bye" seat={seat} />}
      </div>
    );
  }

  const result = resultIn(state, occupant);
  const hasForfeited = state.forfeits.includes(occupant);
  const playedCount = matches.filter(({ played }) => played).length;
  const isContested = playedCount > 0 || state.forfeits.length > 0;
  const wins = winsOf(state, occupant);
  const hasTally = wins > 0 && matches.filter(({ fixture }) => !fixture.isSuddenDeath).length > 1;

  return (
    <div className={classes.row} data-outcome={isContested ? result?.fate : undefined}>
      <Occupant occupant={occupant} seat={seat} number={seeds.get(occupant)} />
      {occupant === awaited && <IconHourglassHigh size={14} title="Thinking" />}
      {hasForfeited && (
        <span className={classes.aside}>
          {entrants.get(occupant)?.exit === 'withdrawn' ? 'Withdrew' : 'Disqualified'}
        </span>
      )}
      {hasTally && !hasForfeited && <span className={classes.aside}>{counted(wins, 'win')}</span>}
      {result && playedCount > 0 && !hasForfeited && (
        <span className={classes.result}>{result.place}</span>
      )}
    </div>
  );
}

/** Sudden death settles places, and is not counted as a win. */
function winsOf({ matches }: TieState, entrant: number): number {
  return matches.filter(
    ({ fixture, played }) =>
      played &&
      !fixture.isSuddenDeath &&
      winningSeat(played.result.players) === fixture.seats.indexOf(entrant),
  ).length;
}
