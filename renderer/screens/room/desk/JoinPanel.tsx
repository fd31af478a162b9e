import { Button, CopyButton, Text } from '@mantine/core';
import type { OpenRoom } from '@shared/ipc/room';
import { joinLink } from '@shared/room/links';
import { reachOf } from '@shared/room/reach';
import { Panel } from '@renderer/ui/Panel';

export function JoinPanel({ url, record: { code, host } }: Pick<OpenRoom, 'url' | 'record'>) {
  return (
    <Panel title="How to join" actions={<CopyLink link={joinLink(url, code)} />}>
      <div style={{ overflowWrap: 'anywhere' }}>
        <Text component="output" aria-label="Address" display="block" size="lg" fw={750}>
          {url}
        </Text>
        <Text c="dimmed">
          Code{' '}
          <Text component="output" aria-label="Code" size="lg" fw={750} c="var(--accent)" lts={2}>
            {code}
          </Text>
        </Text>
        {reachOf(host) === 'this-computer' && (
          <Text size="xs" c="dimmed">
            Only this computer can join.
          </Text>
        )}
      </div>
    </Panel>
  );
}

export function CopyLink({ link }: { readonly link: string }) {
  return (
    <CopyButton value={link}>
      {({ copied, copy }) => (
        <Button variant="default" size="compact-sm" onClick={copy}>
          {copied ? 'Copied' : 'Copy link'}
        </Button>
      )}
    </CopyButton>
  );
}
