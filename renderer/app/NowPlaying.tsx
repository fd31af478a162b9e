import { Text, UnstyledButton } from '@mantine/core';
import { counted } from '@shared/words';
import { useActivity } from '@renderer/api/queries';
import { showSection, useRoute } from '@renderer/navigation/routes';
import { PlayMark } from '@renderer/parts/playing/PlayMark';
import { showInLab } from '@renderer/screens/lab/lab-tab';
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
    const origin = matches[0]?.origin;
    if (id !== undefined) showSection('tournaments', { screen: 'tournament', id });
    else if (origin?.kind === 'lab') showInLab(origin.comparisonId);
    else if (origin?.kind === 'grading') showSection('lab', { screen: 'grading', id: origin.id });
    else showSection('matches', { screen: 'quick-match' });
  };
  return (
    <UnstyledButton className={classes.nowPlaying} onClick={showSource}>
      <PlayMark label={matches.length > 0 ? counted(matches.length, 'match', 'matches') : 'Live'} />
      {matches.slice(0, mostListed).map((match, line) => (
        <Text key={line} component="span" size="xs" truncate>
          {match.names.join(' · ')}
        </Text>
      ))}
    </UnstyledButton>
  );
}
