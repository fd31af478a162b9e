import { Text, UnstyledButton } from '@mantine/core';
import type { LiveMatch } from '@shared/ipc/records';
import { counted } from '@shared/words';
import { useActivity } from '../api/queries';
import { LiveMark } from '../components/LiveMark';
import { showSection, useRoute } from '../navigation/routes';
import classes from './Shell.module.css';

const mostListed = 3;

/** What is being played, on every screen, with a way back to it. */
export function NowPlaying() {
  const { matches, tournaments } = useActivity();
  // At the show's desk, who is playing now would tell who won before.
  const isAtDesk = useRoute().screen === 'show';
  if (isAtDesk || (matches.length === 0 && tournaments.length === 0)) return null;

  const showSource = () => {
    const [id] = tournaments;
    if (id === undefined) showSection('matches', { screen: 'quick-match' });
    else showSection('tournaments', { screen: 'tournament', id });
  };
  return (
    <UnstyledButton className={classes.nowPlaying} onClick={showSource}>
      <LiveMark label={matches.length > 0 ? counted(matches.length, 'match', 'matches') : 'Live'} />
      {matches.slice(0, mostListed).map((match) => (
        <Text key={keyOf(match)} component="span" size="xs" lineClamp={2}>
          {match.names.join(' · ')}
        </Text>
      ))}
    </UnstyledButton>
  );
}

function keyOf({ origin }: LiveMatch): string {
  return origin.kind === 'quick' ? origin.jobId : `${origin.id} ${origin.tie} ${origin.fixture}`;
}
