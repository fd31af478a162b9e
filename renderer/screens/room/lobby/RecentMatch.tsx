import { useTimeout } from '@mantine/hooks';
import type { LobbyMatch } from '@shared/ipc/room';
import type { LadderTable } from '@shared/room/api';
import { clipOf } from '@shared/show/reel';
import { figureOf, listed, numberRepeats } from '@shared/words';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { call } from '@renderer/api/bridge';
import { Face } from '@renderer/parts/stage/Contestant';
import { FittedText } from '@renderer/parts/stage/FittedText';
import { ReelView } from '@renderer/parts/stage/ReelView';
import classes from './Lobby.module.css';

const lookAgainMs = 2000;
const resultMs = 4000;

/** The match to play. One is held at a time, and it goes when a player is renamed or removed. */
export function useRecentMatch({ rows }: LadderTable) {
  const { data, dataUpdatedAt, refetch } = useQuery({
    queryKey: ['lobby', 'match'],
    queryFn: () => call('getLobbyMatch'),
    refetchInterval: ({ state }) => (state.data && !state.error ? false : lookAgainMs),
    refetchIntervalInBackground: true,
    structuralSharing: false,
    gcTime: 0,
  });
  const isOutdated = data?.seats.some((seat) => !rows.some(({ name }) => name === seat.name));
  useEffect(() => {
    if (isOutdated) void refetch();
  }, [isOutdated, rows, refetch]);
  const match = data && !isOutdated ? { ...data, key: dataUpdatedAt } : null;
  return { match, next: () => void refetch() };
}

interface RecentMatchProps {
  readonly match: LobbyMatch;
  readonly onDone: () => void;
}

/** It is a small stage of its own, so the show's lengths shrink with it. */
export function RecentMatch({ match: { game, clip, seats }, onDone }: RecentMatchProps) {
  const [hasEnded, setHasEnded] = useState(false);
  const names = numberRepeats(seats.map(({ name }) => name));
  return (
    <section className={classes.match} aria-label="A recent match" data-scene="recent-match">
      <ReelView
        game={game}
        contestants={seats.map(({ name, author }, id) => ({ id, name: names[id] ?? name, author }))}
        title="Ladder"
        details={['A recent match']}
        isHeld={hasEnded}
        fetchClip={async (from) => clipOf(clip, from)}
        onEnd={() => setHasEnded(true)}
      />
      {hasEnded && <Result seats={seats} onDone={onDone} />}
    </section>
  );
}

function Result({ seats, onDone }: Pick<LobbyMatch, 'seats'> & { readonly onDone: () => void }) {
  useTimeout(onDone, resultMs, { autoInvoke: true });
  const first = seats.filter(({ rank }) => rank === 1);
  return (
    <div className={classes.result}>
      <div>
        {first.map((seat, id) => (
          <Face key={id} id={id} {...seat} />
        ))}
      </div>
      <p>
        <FittedText text={outcomeOf(seats, first)} />
      </p>
    </div>
  );
}

function outcomeOf(seats: LobbyMatch['seats'], first: LobbyMatch['seats']): string {
  const names = [...new Set(first.map(({ name }) => name))];
  const [only] = seats;
  if (only && seats.length === 1) return `${only.name} scores ${figureOf(only.score)}`;
  if (first.length === seats.length) return 'A draw';
  return `${listed(names)} ${names.length === 1 ? 'wins' : 'share first place'}`;
}
