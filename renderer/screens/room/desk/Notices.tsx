import { Alert, Code, List, Text } from '@mantine/core';
import type { OpenRoom } from '@shared/ipc/room';
import { reachOf } from '@shared/room/reach';
import { IconAlertTriangle, IconInfoCircle, IconWifi } from '@tabler/icons-react';
import type { ReactNode } from 'react';

const warning = <IconAlertTriangle color="var(--live)" />;

/** What keeps people out of the room, or matches from being played. */
export function Notices({ room }: { readonly room: OpenRoom }) {
  const { record, problem, people, sittingOut, hasLostAddress } = room;
  const isLocal = reachOf(record.host) === 'this-computer';
  const isDeserted = !people.some(({ isConnected, latest }) => isConnected || latest);
  return (
    <>
      {hasLostAddress && (
        <Notice icon={warning} title={`This computer no longer has the address ${record.host}`}>
          Nobody can reach the room. Connect to that network again, or close the room and open it
          again on another address.
        </Notice>
      )}
      {problem && (
        <Notice icon={warning} title="Some matches cannot be played">
          <Code block mah="7rem" tabIndex={0} mb={4} style={{ whiteSpace: 'pre-wrap' }}>
            {problem}
          </Code>
          No bot is blamed, and Ringside keeps trying.
        </Notice>
      )}
      {isDeserted && !hasLostAddress && (
        <Notice icon={<IconWifi color="var(--accent)" />} title="Nobody has connected yet">
          {isLocal && (
            <Text size="sm" fw={650}>
              Only this computer can join. For laptops and phones, close the room and open it again
              on a network.
            </Text>
          )}
          <List size="sm">
            <List.Item>
              This computer’s firewall must let Ringside accept connections on port {record.port}.
            </List.Item>
            <List.Item>
              Guest and campus Wi-Fi often keeps its clients apart. Use your own router, or a
              phone’s hotspot. No internet is needed.
            </List.Item>
          </List>
        </Notice>
      )}
      {sittingOut.length > 0 && (
        <Notice icon={<IconInfoCircle />} title="Some house bots sit out">
          {sittingOut.map(({ name, reason }) => (
            <Text key={name} size="sm" truncate title={reason}>
              <b>{name}:</b> {reason}
            </Text>
          ))}
        </Notice>
      )}
    </>
  );
}

function Notice(props: { icon: ReactNode; title: string; children: ReactNode }) {
  return <Alert variant="default" p="sm" styles={{ body: { minWidth: 0, gap: 2 } }} {...props} />;
}
