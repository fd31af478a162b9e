import { Button, Group, Kbd, Modal, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPresentation } from '@tabler/icons-react';
import { goBack, openRoute } from '@renderer/navigation/routes';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Screen } from '@renderer/ui/Screen';
import classes from './Desk.module.css';
import { DeskSettings, Transport } from './DeskControls';
import { useOpenShow } from './open-show';
import { Stage } from './Stage';
import { useClicker } from './use-clicker';
import { direct, useShow } from './use-show';

/** It knows no more than the projector does, as the two displays may be mirrored. */
export function DeskScreen({ id }: { readonly id: number }) {
  const show = useShow();
  const view = show?.tournamentId === id ? show : null;
  const openShow = useOpenShow();
  const [isAsking, question] = useDisclosure();
  useClicker((command) => {
    if (view) direct(command);
    else if (command === 'present') openShow(id);
  });

  const actions = (
    <>
      <Button variant="default" onClick={question.open}>
        See all results…
      </Button>
      {view && (
        <Button variant="default" onClick={() => direct('close')}>
          Close the projector
        </Button>
      )}
    </>
  );
  return (
    <Screen title="Control desk" subtitle={view?.name} onBack={goBack} actions={actions}>
      {view ? (
        <div className={classes.desk}>
          <div className={classes.main}>
            <div className={classes.monitor}>
              <Stage view={view} isMonitor />
            </div>
            <Transport view={view} />
          </div>
          <DeskSettings view={view} />
        </div>
      ) : (
        <EmptyState
          icon={IconPresentation}
          title="The projector is closed"
          text="The show will continue from the same scene."
        >
          <Button rightSection={<Kbd size="xs">F5</Kbd>} onClick={() => openShow(id)}>
            Open the projector
          </Button>
        </EmptyState>
      )}
      <Modal opened={isAsking} onClose={question.close} title="See all results?">
        <Text>
          The tournament’s screen, where results are corrected, also shows those that the room has
          not seen. Make sure that this display is not mirrored.
        </Text>
        <Group justify="end" mt="md" gap="sm">
          <Button variant="default" onClick={question.close}>
            Stay here
          </Button>
          <Button onClick={() => openRoute({ screen: 'tournament', id })}>See all results</Button>
        </Group>
      </Modal>
    </Screen>
  );
}
