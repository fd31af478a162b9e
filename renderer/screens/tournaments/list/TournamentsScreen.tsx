import { Button } from '@mantine/core';
import { counted } from '@shared/words';
import { IconPlus } from '@tabler/icons-react';
import { useTournaments } from '@renderer/api/queries';
import { openRoute } from '@renderer/navigation/routes';
import { DemoNightButton } from '@renderer/parts/playing/DemoNightButton';
import { InBatches } from '@renderer/ui/InBatches';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { WithArchived } from '@renderer/ui/WithArchived';
import { ImportButton } from '../exports/ImportButton';
import { TournamentRow } from './TournamentRow';
import { Welcome } from './Welcome';

export function TournamentsScreen() {
  const query = useTournaments();
  if (query.data?.length === 0) return <Welcome />;
  return (
    <Screen
      title="Tournaments"
      subtitle={query.data && `${counted(query.data.length, 'tournament')} saved`}
      actions={
        query.data && (
          <>
            <ImportButton />
            <DemoNightButton variant="default" />
            <Button
              leftSection={<IconPlus size={18} />}
              onClick={() => openRoute({ screen: 'new-tournament' })}
            >
              New tournament
            </Button>
          </>
        )
      }
    >
      <Loaded query={query}>
        {(tournaments) => (
          <WithArchived items={tournaments} gap="sm">
            {(listed) => (
              <InBatches items={listed} size={10}>
                {(shown) =>
                  shown.map((tournament) => (
                    <TournamentRow key={tournament.id} tournament={tournament} />
                  ))
                }
              </InBatches>
            )}
          </WithArchived>
        )}
      </Loaded>
    </Screen>
  );
}
