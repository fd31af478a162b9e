import { UnstyledButton } from '@mantine/core';
import { itemAt, valueFor } from '@shared/collections';
import { findGame } from '@shared/games/registry';
import { winningSeat } from '@shared/replay/result';
import type { Bracket } from '@shared/tournament/bracket';
import type { TieState } from '@shared/tournament/tie-state';
import type { Slot } from '@shared/tournament/plan';
import { counted, ordinal } from '@shared/words';
import { IconHourglassHigh } from '@tabler/icons-react';
import { useLiveFixtures } from '../api/queries';
import { Competitor } from '../components/Competitor';
import { LiveMark } from '../components/LiveMark';
import classes from './Bracket.module.css';
import { metrics } from '@shared/tournament/diagram/layout';

interface TieCardProps {
  readonly tournamentId: number;
  readonly bracket: Bracket;
  readonly state: TieState;
  readonly isSelected: boolean;
  readonly onSelect: (tie: string) => void;
}

export function TieCard({ tournamentId, bracket, state, isSelected, onSelect }: TieCardProps) {
  const { tie, occupants, matches, places } = state;
  const [live] = useLiveFixtures(tournamentId, tie.id);
  const liveSeats = matches.find(({ fixture }) => fixture.number === live?.fixture)?.fixture.seats;
  const awaited = liveSeats?.[live?.waitingOn ?? -1];
  const playedCount = matches.filter(({ played }) => played).length;
  const { turn } = findGame(bracket.plan.game).vocabulary;

  return (
    <UnstyledButton
      className={classes.tie}
      style={{ gridTemplateRows: `${metrics.tieHeaderHeight}px` }}
      aria-pressed={isSelected}
      data-live={live ? true : undefined}
      onClick={() => onSelect(tie.id)}
    >
      <div className={classes.tieHeader}>
        <span className="eyebrow">{tie.name}</span>
        {live && <LiveMark label={live.turn > 0 ? `${turn} ${live.turn}` : 'Starting'} />}
        {!live && playedCount > 0 && counted(playedCount, 'match', 'matches')}
      </div>
      {occupants.map((occupant, index) => {
        if (typeof occupant !== 'number') {
          return (
            <div key={`open ${index}`} className={classes.slot} data-outcome="open">
              {occupant === 'bye' ? 'Bye' : describeSource(bracket, itemAt(tie.slots, index))}
            </div>
          );
        }
        const position = places?.findIndex(({ entrant }) => entrant === occupant);
        const place = places?.[position ?? -1];
        const outcome = place && ((position ?? 0) < tie.advance ? 'through' : 'out');
        return (
          <div key={occupant} className={classes.slot} data-outcome={outcome}>
            <Competitor entry={valueFor(bracket.entrants, occupant)} size={24} />
            {occupant === awaited && <IconHourglassHigh size={14} title="Thinking" />}
            {playedCount > 0 && matches.length > 1 && <Wins count={winsOf(state, occupant)} />}
            {place && playedCount > 0 && (
              <span className={classes.place}>{ordinal(place.rank)}</span>
            )}
          </div>
        );
      })}
    </UnstyledButton>
  );
}

function Wins({ count }: { readonly count: number }) {
  return <span className={classes.wins}>{counted(count, 'win')}</span>;
}

function winsOf({ matches }: TieState, entrant: number): number {
  return matches.filter(
    ({ fixture, played }) =>
      played && winningSeat(played.result.players) === fixture.seats.indexOf(entrant),
  ).length;
}

function describeSource(bracket: Bracket, slot: Slot): string {
  if (slot.kind !== 'place') return '';
  const { name } = bracket.tie(slot.tie).tie;
  return slot.place === 1 ? `Winner of ${name}` : `${ordinal(slot.place)} in ${name}`;
}
