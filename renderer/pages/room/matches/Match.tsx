import { ActionIcon } from '@mantine/core';
import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { IconArrowLeft } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Loaded } from '@renderer/ui/Loaded';
import { describeTerms } from '@renderer/viewer/player/describe-terms';
import { LineUp } from '@renderer/viewer/player/LineUp';
import { ReplayPlayer } from '@renderer/viewer/player/ReplayPlayer';
import { get } from '../api/request';
import { addressOf, type Section } from '../api/route';
import classes from './Matches.module.css';

interface MatchProps {
  readonly matchId: number;
  /** Of the person who is watching. */
  readonly name: string;
}

function useMatch({ matchId, name }: MatchProps) {
  return useQuery({
    // A replay names its bots as they were called when it was fetched.
    queryKey: ['match', matchId, name],
    async queryFn() {
      const replay = await get<Replay>(`matches/${matchId}`);
      const ownSeats = replay.bots.flatMap(({ author }, seat) => (author === name ? seat : []));
      return { playback: new Playback(replay), ownSeats };
    },
    structuralSharing: false,
    // A phone has little memory.
    gcTime: 10_000,
  });
}

/** It fills its parent. */
export function MatchPlayer(props: MatchProps) {
  return (
    <Loaded query={useMatch(props)}>
      {(match) => <ReplayPlayer key={props.matchId} {...match} playsAtOnce />}
    </Loaded>
  );
}

export function MatchScreen({ section, ...props }: MatchProps & { readonly section: Section }) {
  const playback = useMatch(props).data?.playback;
  return (
    <div className={classes.match}>
      <header>
        <ActionIcon
          component="a"
          href={addressOf(section)}
          variant="default"
          size={36}
          aria-label="Back"
        >
          <IconArrowLeft size={20} />
        </ActionIcon>
        <div>
          <h2>{playback ? <LineUp bots={playback.replay.result.players} /> : 'Replay'}</h2>
          <p>{playback && describeTerms(playback)}</p>
        </div>
      </header>
      <MatchPlayer {...props} />
    </div>
  );
}
