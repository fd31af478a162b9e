import { type Profile, titlesOf } from '@shared/profile/profile';
import type { Side } from '@shared/records/people';
import { counted } from '@shared/words';
import { useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { goBack } from '@renderer/navigation/routes';
import { Avatar } from '@renderer/ui/Avatar';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { FormPanels } from './FormPanels';
import classes from './Profile.module.css';
import { EntriesPanel, NightsPanel, RivalsPanel } from './ProfileLists';
import { Titles } from './Titles';

export function ProfileScreen({
  side,
  game,
}: {
  readonly side: Side;
  readonly game: string | undefined;
}) {
  const query = useQuery({
    queryKey: ['matches', 'profile', side],
    queryFn: () => call('getProfile', side),
    // Entries and tournaments change it too, so it is read again at each visit.
    staleTime: 0,
  });
  const profile = query.data;
  return (
    <Screen
      title={<bdi>{profile?.name}</bdi>}
      subtitle={profile && summaryOf(profile)}
      emblem={profile && <Avatar name={profile.name} author={profile.author} size={52} />}
      onBack={goBack}
    >
      <Loaded query={query}>
        {(loaded) => (
          <div className={classes.profile}>
            <Titles profile={loaded} />
            <div className={classes.column}>
              <FormPanels side={side} profile={loaded} game={game} />
            </div>
            <div className={classes.column}>
              <NightsPanel profile={loaded} />
              <RivalsPanel profile={loaded} />
              <EntriesPanel profile={loaded} />
            </div>
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

function summaryOf(profile: Profile): string {
  return [
    counted(titlesOf(profile).length, 'title'),
    counted(profile.nights.length, 'tournament'),
    counted(profile.entries.length, 'entry', 'entries'),
  ].join(' · ');
}
