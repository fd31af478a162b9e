import { Text, UnstyledButton } from '@mantine/core';
import type { Section } from '@shared/ipc/sections';
import type { JobKey } from '@shared/records/jobs';
import { counted } from '@shared/words';
import { useActivity } from '@renderer/api/jobs';
import { useShowsUnderWay } from '@renderer/api/queries';
import { showSection, useSection } from '@renderer/navigation/routes';
import { PlayMark } from '@renderer/parts/playing/PlayMark';
import { LiveMark } from '@renderer/ui/LiveMark';
import classes from './Shell.module.css';

const mostListed = 3;
/** The user started none of their matches, which would never leave the side bar still. */
const unlisted = ['trials', 'room'];

/** What is being played, on every screen, with a way back to it. */
export function NowPlaying() {
  const matches = useActivity(({ matches: all }) =>
    all.filter(({ job }) => !unlisted.includes(job.kind)),
  );
  const shows = useShowsUnderWay().data ?? [];
  const tournament = useActivity(
    ({ jobs }) => jobs.find(({ key }) => key.kind === 'tournament' && !shows.includes(key.id))?.key,
  );
  const job = tournament ?? matches[0]?.job;
  const section = useSection();
  const show = shows.at(-1);
  const isRoomOpen = useActivity(({ jobs }) => jobs.some(({ key }) => key.kind === 'room'));
  if (!job) return show === undefined ? isRoomOpen && <RoomOpen /> : <ShowUnderWay id={show} />;

  return (
    <UnstyledButton className={classes.nowPlaying} onClick={() => showSource(job, section)}>
      <PlayMark label={matches.length > 0 ? counted(matches.length, 'match', 'matches') : 'Live'} />
      {matches.slice(0, mostListed).map((match, line) => (
        <Text key={line} className={classes.match} component="span" size="xs" truncate>
          {match.names.join(' · ')}
        </Text>
      ))}
    </UnstyledButton>
  );
}

/** Says why some results are missing, and leads back to the desk. */
function ShowUnderWay({ id }: { readonly id: number }) {
  return (
    <UnstyledButton
      className={classes.nowPlaying}
      onClick={() => showSection('tournaments', { screen: 'show', id })}
    >
      <LiveMark label="Show under way" />
      <Text component="span" size="xs">
        Results stay hidden until the room has seen them.
      </Text>
    </UnstyledButton>
  );
}

function RoomOpen() {
  return (
    <UnstyledButton className={classes.nowPlaying} onClick={() => showSection('room')}>
      <LiveMark label="Room open" />
    </UnstyledButton>
  );
}

function showSource(job: JobKey, section: Section): void {
  switch (job.kind) {
    case 'tournament':
      return showSection('tournaments', { screen: 'tournament', id: job.id });
    case 'comparison':
      return showSection('lab', { screen: 'comparison', id: job.id });
    case 'ladder':
      return showSection('ladder');
    case 'grading':
      return showSection('gradings', { screen: 'grading', id: job.id });
    case 'game-check':
      return showSection('games', { screen: 'game-check', game: job.id });
    case 'balance-check':
    case 'test-play':
      // Starting the section afresh would close the designer.
      return section === 'maps' ? undefined : showSection('maps');
    default:
      return showSection('matches', { screen: 'quick-match' });
  }
}
