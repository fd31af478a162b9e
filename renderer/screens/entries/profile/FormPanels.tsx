import { NativeSelect, Text } from '@mantine/core';
import { matchCountOf } from '@shared/profile/meetings';
import type { Profile } from '@shared/profile/profile';
import type { Side } from '@shared/records/people';
import { useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { gameOf } from '@renderer/api/games';
import { replaceRoute } from '@renderer/navigation/routes';
import { MomentCard } from '@renderer/parts/matches/MomentCard';
import { Loaded } from '@renderer/ui/Loaded';
import { Panel } from '@renderer/ui/Panel';
import classes from './Profile.module.css';
import { RatingChart } from './RatingChart';

interface FormPanelsProps {
  readonly side: Side;
  readonly profile: Profile;
  /** Without it, the game of their latest tournament. */
  readonly game: string | undefined;
}

/** Ratings belong to one game, and so do the best matches, which are chosen by them. */
export function FormPanels({ side, profile, game }: FormPanelsProps) {
  const played = profile.entries.filter(({ record }) => matchCountOf(record) > 0).toReversed();
  const games = [...new Set([...profile.nights, ...played].map((each) => each.game))];
  const chosen = games.find((id) => id === game) ?? games[0];
  if (chosen === undefined) {
    return (
      <Panel title="Rating">
        <Note>No match played yet.</Note>
      </Panel>
    );
  }
  return <FormInGame {...{ side, profile, games }} game={chosen} />;
}

function FormInGame({
  side,
  profile,
  game,
  games,
}: FormPanelsProps & { readonly game: string; readonly games: readonly string[] }) {
  const query = useQuery({
    queryKey: ['matches', 'form', side, game],
    queryFn: () => call('getForm', { side, game }),
  });
  const picker =
    games.length > 1 ? (
      <NativeSelect
        aria-label="Game"
        size="xs"
        data={games.map((id) => ({ value: id, label: gameOf(id).name }))}
        value={game}
        onChange={(event) =>
          replaceRoute({ screen: 'profile', side, game: event.currentTarget.value })
        }
      />
    ) : (
      <Note>{gameOf(game).name}</Note>
    );
  const best = query.data?.bestMatches;
  return (
    <>
      <Panel title="Rating" actions={picker}>
        <div className={classes.rating}>
          <Loaded query={query}>
            {({ ratings }) =>
              ratings.length > 0 ? (
                <RatingChart key={game} points={ratings} profile={profile} />
              ) : (
                <Note>
                  No rating yet. It comes from tournaments, the ladder, comparisons and gradings,
                  and not from quick matches.
                </Note>
              )
            }
          </Loaded>
        </div>
      </Panel>
      {best && (
        <Panel title="Best matches">
          {best.length === 0 && <Note>No rated win yet in this game.</Note>}
          {best.map((moment, index) => {
            const entry = profile.entries.find(({ id }) => id === moment.entryId);
            return entry && <MomentCard key={index} moment={moment} entry={entry} />;
          })}
        </Panel>
      )}
    </>
  );
}

function Note({ children }: { readonly children: string }) {
  return (
    <Text size="sm" c="dimmed">
      {children}
    </Text>
  );
}
