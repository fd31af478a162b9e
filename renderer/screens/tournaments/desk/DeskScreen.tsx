import { Alert, Button, Group, Kbd, Text } from '@mantine/core';
import { isCeremony } from '@shared/show/position';
import { IconPresentation } from '@tabler/icons-react';
import { useTournament } from '@renderer/api/queries';
import { goBack, openRoute } from '@renderer/navigation/routes';
import { RefereeFailureNotice } from '@renderer/parts/playing/RefereeFailureNotice';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Screen } from '@renderer/ui/Screen';
import { useOpenShow } from '@renderer/parts/playing/open-show';
import { RevealButton } from '../show/RevealButton';
import { Stage } from '../show/Stage';
import { useClicker } from '../show/use-clicker';
import { direct, useShow } from '../show/use-show';
import classes from './Desk.module.css';
import { DeskChanges } from './DeskChanges';
import { DeskSettings, Transport } from './DeskControls';

/** It knows no more than the projector does, as the two displays may be mirrored. */
export function DeskScreen({ id }: { readonly id: number }) {
  const show = useShow();
  const view = show?.tournamentId === id ? show : null;
  const openShow = useOpenShow();
  const tournament = useTournament(id).data;
  const changes = tournament?.isShowUnderWay && <DeskChanges tournament={tournament} />;
  const failure = (
    <RefereeFailureNotice job={{ kind: 'tournament', id }} onResume={() => openShow(id)} />
  );
  const isAtCeremony = view !== null && isCeremony(view.scene.kind);
  useClicker((command) => {
    if (view) direct(command);
    else if (command === 'present') openShow(id);
  });

  const actions = (
    <>
      {tournament?.isShowUnderWay ? (
        <>
          <RevealButton tournamentId={id} purpose="look" />
          <RevealButton tournamentId={id} purpose="end" />
        </>
      ) : (
        tournament && (
          <Button variant="default" onClick={() => openRoute({ screen: 'tournament', id })}>
            See all results
          </Button>
        )
      )}
      {view && (
        <Button variant="default" onClick={() => direct('close')}>
          Close the projector
        </Button>
      )}
    </>
  );
  return (
    <Screen title="Control desk" subtitle={tournament?.name} onBack={goBack} actions={actions}>
      {view ? (
        <div className={classes.desk}>
          <div className={classes.main}>
            {failure}
            <div className={classes.monitor}>
              <Stage view={view} isMonitor />
            </div>
            <Transport view={view} />
            {changes}
            {tournament && !changes && !isAtCeremony && (
              <Alert color="yellow">
                <Group wrap="nowrap" justify="space-between">
                  <Text size="sm">The other screens show all results of this tournament.</Text>
                  <Button variant="default" size="xs" flex="none" onClick={() => openShow(id)}>
                    Hide them again
                  </Button>
                </Group>
              </Alert>
            )}
          </div>
          <DeskSettings view={view} />
        </div>
      ) : (
        <div className={classes.main}>
          {failure}
          <EmptyState
            icon={IconPresentation}
            title="The projector is closed"
            text="The show will continue from the same scene."
          >
            <Button rightSection={<Kbd size="xs">F5</Kbd>} onClick={() => openShow(id)}>
              Open the projector
            </Button>
          </EmptyState>
          {changes}
        </div>
      )}
    </Screen>
  );
}
