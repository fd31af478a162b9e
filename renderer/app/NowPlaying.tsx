import { Text, UnstyledButton } from '@mantine/core';
import type { JobKey } from '@shared/records/jobs';
import { counted } from '@shared/words';
import { useActivity } from '@renderer/api/jobs';
import { type Section, showSection, useRoute, useSection } from '@renderer/navigation/routes';
import { PlayMark } from '@renderer/parts/playing/PlayMark';
import { showInLab } from '@renderer/screens/lab/lab-tab';
import classes from './Shell.module.css';

const mostListed = 3;

/** What is being played, on every screen, with a way back to it. */
export function NowPlaying() {
  // A trial is nothing that the user started, and its entry shows how it is going.
  const matches = useActivity(({ matches: all }) => all.filter(({ job }) => job.kind !== 'trials'));
  const tournament = useActivity(
    ({ jobs }) => jobs.find(({ key }) => key.kind === 'tournament')?.key,
  );
  const job = tournament ?? matches[0]?.job;
  const section = useSection();
  // At the show's desk, who is playing now would tell who won before.
  const isAtDesk = useRoute().screen === 'show';
  if (isAtDesk || !job) return null;

  return (
    <UnstyledButton className={classes.nowPlaying} onClick={() => showSource(job, section)}>
      <PlayMark label={matches.length > 0 ? counted(matches.length, 'match', 'matches') : 'Live'} />
      {matches.slice(0, mostListed).map((match, line) => (
        <Text key={line} component="span" size="xs" truncate>
          {match.names.join(' · ')}
        </Text>
      ))}
    </UnstyledButton>
  );
}

function showSource(job: JobKey, section: Section): void {
  switch (job.kind) {
    case 'tournament':
      return showSection('tournaments', { screen: 'tournament', id: job.id });
    case 'comparison':
      return showInLab(job.id);
    case 'ladder':
      return showInLab(null);
    case 'grading':
      return showSection('lab', { screen: 'grading', id: job.id });
    case 'balance-check':
    case 'test-play':
      // Starting the section afresh would close the designer.
      return section === 'maps' ? undefined : showSection('maps');
    default:
      return showSection('matches', { screen: 'quick-match' });
  }
}
