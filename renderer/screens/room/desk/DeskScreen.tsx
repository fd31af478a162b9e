import { Button } from '@mantine/core';
import type { OpenRoom } from '@shared/ipc/room';
import type { Phase } from '@shared/room/api';
import { IconLockOpen, IconPresentation, IconSnowflake } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { useGame } from '@renderer/api/games';
import { ReadinessButton } from '@renderer/parts/readiness/ReadinessButton';
import { Screen } from '@renderer/ui/Screen';
import { Confirmation } from '../Confirmation';
import { AnnouncementPanel } from './AnnouncementPanel';
import { DeadlinePanel } from './DeadlinePanel';
import classes from './Desk.module.css';
import { FinalsButton, FinalsPanel } from './Finals';
import { JoinPanel } from './JoinPanel';
import { Lists } from './Lists';
import { Notices } from './Notices';

const phaseLabels: Record<Phase, string> = {
  open: 'Hand-ins are open',
  frozen: 'Frozen: hand-ins are closed',
  finals: 'The finals have started',
  over: 'The show is over, and everyone can download the night’s page',
};

/** The organiser's screen while the room is open. */
export function DeskScreen({ room }: { readonly room: OpenRoom }) {
  const { record, state, isLobbyShown } = room;
  const game = useGame(record.game);
  const [question, setQuestion] = useState<'close' | 'reopen' | null>(null);
  const isFrozen = state.phase !== 'open';
  const hasFinals = record.finalsId !== null;

  const lobby = useMutation({
    meta: { failure: 'Could not change the projector' },
    mutationFn: () => call(isLobbyShown ? 'closeLobby' : 'showLobby'),
  });
  const freeze = useMutation({
    meta: { failure: `Could not ${isFrozen ? 'reopen' : 'freeze'} the room` },
    mutationFn: () => call('setRoomFrozen', { isFrozen: !isFrozen }),
  });
  const close = useMutation({
    meta: { failure: 'Could not close the room' },
    mutationFn: () => call('closeRoom'),
  });

  // It comes into view once the finals are the next thing to do.
  const finals = !hasFinals && <FinalsPanel game={game} />;
  const actions = (
    <>
      <Button
        variant={isLobbyShown || isFrozen ? 'default' : 'filled'}
        leftSection={<IconPresentation size={18} />}
        onClick={() => lobby.mutate()}
      >
        {isLobbyShown ? 'Hide the lobby' : 'Show the lobby'}
      </Button>
      <Button
        variant="default"
        leftSection={isFrozen ? <IconLockOpen size={18} /> : <IconSnowflake size={18} />}
        onClick={() => (hasFinals ? setQuestion('reopen') : freeze.mutate())}
      >
        {isFrozen ? 'Reopen' : 'Freeze'}
      </Button>
      <FinalsButton room={room} game={game} />
      <Button variant="default" loading={close.isPending} onClick={() => setQuestion('close')}>
        Close…
      </Button>
    </>
  );
  return (
    <Screen
      title={record.name}
      subtitle={`${game.name} · ${phaseLabels[state.phase]}`}
      actions={actions}
    >
      <div className={classes.desk}>
        <div className={classes.column}>
          <Notices room={room} />
          <Lists room={room} />
        </div>
        <div className={classes.column}>
          <JoinPanel url={room.url} record={record} />
          <ReadinessButton occasion={{ kind: 'room', game: record.game, host: record.host }} />
          {isFrozen && finals}
          {!hasFinals && <DeadlinePanel deadline={state.deadline} isFrozen={isFrozen} />}
          <AnnouncementPanel announcement={state.announcement} />
          {!isFrozen && finals}
        </div>
      </div>
      {question === 'close' && (
        <Confirmation
          title="Close the room?"
          action="Close the room"
          onConfirm={() => close.mutate()}
          onClose={() => setQuestion(null)}
        >
          People’s pages stop working, and the ladder stops. Everything is kept, and you can open
          the room again.
        </Confirmation>
      )}
      {question === 'reopen' && (
        <Confirmation
          title="Take hand-ins again?"
          action="Reopen the room"
          onConfirm={() => freeze.mutate()}
          onClose={() => setQuestion(null)}
        >
          These finals stay under Tournaments, but people’s pages stop following them. The next
          finals are drawn again from the ladder.
        </Confirmation>
      )}
    </Screen>
  );
}
