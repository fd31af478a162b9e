import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { MomentCard } from '@renderer/parts/matches/MomentCard';
import { Loaded } from '@renderer/ui/Loaded';
import { Panel } from '@renderer/ui/Panel';
import { useCurrentTournament } from '../current-tournament';
import classes from './Story.module.css';

export function Story() {
  const { id, bracket } = useCurrentTournament();
  const query = useQuery({
    queryKey: ['tournaments', id, 'story'],
    queryFn: () => call('getStory', { id }),
  });
  return (
    <Loaded query={query}>
      {(story) => (
        <div className={classes.scroller}>
          <div className={classes.story}>
            {story.map(({ kind, title, moments, note }) => (
              <Panel key={kind} title={title}>
                {moments.length > 0 && (
                  <ol className={classes.moments} data-kind={kind}>
                    {moments.map((moment, index) => {
                      // An edit can take an entrant away before the story is told again.
                      const entry = bracket.entrants.get(moment.entrant);
                      return (
                        <li key={index}>{entry && <MomentCard moment={moment} entry={entry} />}</li>
                      );
                    })}
                  </ol>
                )}
                {note && (
                  <Text size="sm" c="dimmed">
                    {note}
                  </Text>
                )}
              </Panel>
            ))}
          </div>
        </div>
      )}
    </Loaded>
  );
}
