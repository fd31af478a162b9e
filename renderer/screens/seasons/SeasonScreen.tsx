import { Button, Menu, Tabs } from '@mantine/core';
import {
  type SeasonExportKind,
  seasonExportKindIds,
  seasonExportLabels,
} from '@shared/exports/kinds';
import type { Season } from '@shared/ipc/seasons';
import { describeScoring } from '@shared/season/season';
import { describeNights } from '@shared/season/standings';
import {
  IconCalendarStats,
  IconFileExport,
  IconPencil,
  IconTable,
  IconWorld,
} from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import {
  goBack,
  openRoute,
  replaceRoute,
  type Route,
  showSection,
} from '@renderer/navigation/routes';
import { announceSaved } from '@renderer/parts/files/announce-saved';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { NightByNight } from './NightByNight';
import { useSeason } from './queries';
import { SeasonDialog } from './SeasonDialog';
import { SeasonMenu } from './SeasonMenu';
import classes from './Seasons.module.css';
import { Standings } from './Standings';

interface RouteProps {
  /** It keeps the tab and the page, so that they still hold on the way back from a tournament. */
  readonly route: Extract<Route, { screen: 'season' }>;
}

const exportIcons = { page: IconWorld, standings: IconTable };

export function SeasonScreen({ route }: RouteProps) {
  return (
    <Loaded query={useSeason(route.id)}>
      {(season) => <LoadedSeason season={season} route={route} />}
    </Loaded>
  );
}

function LoadedSeason({ season, route }: RouteProps & { readonly season: Season }) {
  const [isChanging, setIsChanging] = useState(false);
  const change = () => setIsChanging(true);
  return (
    <Screen
      title={<bdi>{season.name}</bdi>}
      subtitle={`${describeNights(season)} · ${describeScoring(season)}`}
      onBack={goBack}
      actions={
        <>
          <Button variant="default" leftSection={<IconPencil size={18} />} onClick={change}>
            Nights and points
          </Button>
          <ExportMenu id={season.id} />
          <SeasonMenu season={season} onRemoved={() => showSection('seasons')} />
        </>
      }
    >
      {season.standings.length === 0 ? (
        <NoPoints season={season} onAdd={change} />
      ) : (
        <Tabs
          className={classes.tabs}
          value={route.tab ?? 'standings'}
          onChange={(tab) => tab && replaceRoute({ ...route, tab })}
          keepMounted={false}
        >
          <Tabs.List mb="xs">
            <Tabs.Tab value="standings">Standings</Tabs.Tab>
            <Tabs.Tab value="nights">Night by night</Tabs.Tab>
          </Tabs.List>
          <Tabs.Panel value="standings" className={classes.standings}>
            <Standings season={season} />
          </Tabs.Panel>
          <Tabs.Panel value="nights" className={classes.nights}>
            <NightByNight
              season={season}
              page={route.page}
              onPage={(page) => replaceRoute({ ...route, page })}
            />
          </Tabs.Panel>
        </Tabs>
      )}
      {isChanging && <SeasonDialog season={season} onClose={() => setIsChanging(false)} />}
    </Screen>
  );
}

function NoPoints({ season, onAdd }: { readonly season: Season; readonly onAdd: () => void }) {
  const [first] = season.nights;
  return (
    <EmptyState
      icon={IconCalendarStats}
      title={first ? 'No points yet' : 'No nights yet'}
      text="A tournament earns points once it is finished."
    >
      {first ? (
        <Button onClick={() => openRoute({ screen: 'tournament', id: first.tournamentId })}>
          Open the first night
        </Button>
      ) : (
        <Button onClick={onAdd}>Add tournaments</Button>
      )}
    </EmptyState>
  );
}

function ExportMenu({ id }: { readonly id: number }) {
  const saving = useMutation({
    meta: { failure: 'Could not export the season' },
    mutationFn: (kind: SeasonExportKind) => call('exportSeason', { id, kind }),
    onSuccess: (path) => path !== null && announceSaved(path),
  });
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default" leftSection={<IconFileExport size={18} />}>
          Export
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {seasonExportKindIds.map((kind) => {
          const Icon = exportIcons[kind];
          return (
            <Menu.Item
              key={kind}
              leftSection={<Icon size={18} />}
              onClick={() => saving.mutate(kind)}
            >
              {seasonExportLabels[kind]}
            </Menu.Item>
          );
        })}
      </Menu.Dropdown>
    </Menu>
  );
}
