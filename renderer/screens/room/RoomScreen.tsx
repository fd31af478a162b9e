import { Center, Loader } from '@mantine/core';
import { IconTerminal2 } from '@tabler/icons-react';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { DeskScreen } from './desk/DeskScreen';
import { OpeningScreen } from './opening/OpeningScreen';
import { useRoom } from './room-query';

export function RoomScreen() {
  return (
    <Loaded query={useRoom()}>
      {(view) => {
        switch (view.kind) {
          case 'open':
            return <DeskScreen key={view.record.id} room={view} />;
          case 'closed':
            return <OpeningScreen {...view} />;
          case 'opening':
            return (
              <Center h="100%">
                <Loader component="output" aria-label="Opening the room" />
              </Center>
            );
          case 'elsewhere':
            return (
              <Screen title={view.record.name} subtitle={`${view.url} · Code ${view.record.code}`}>
                <EmptyState
                  icon={IconTerminal2}
                  title="The room is open in a terminal"
                  text="To run the room from this window, press Ctrl+C in that terminal, and then open the room again here. Its code, people and ladder are kept."
                />
              </Screen>
            );
        }
      }}
    </Loaded>
  );
}
