import { Button } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useRuntimes } from '@renderer/api/queries';
import { Loaded } from '@renderer/ui/Loaded';
import { Panel } from '@renderer/ui/Panel';
import { RuntimeRow } from './RuntimeRow';

export function RuntimesPanel() {
  const query = useRuntimes();
  const queryClient = useQueryClient();
  const search = useMutation({
    meta: { failure: 'Could not search for languages' },
    mutationFn: () => call('listRuntimes', { searchAgain: true }),
    onSuccess: (runtimes) => queryClient.setQueryData(['runtimes'], runtimes),
  });
  return (
    <Panel
      title="Languages"
      actions={
        <Button
          variant="default"
          size="xs"
          leftSection={<IconRefresh size={15} />}
          loading={search.isPending}
          onClick={() => search.mutate()}
        >
          Search again
        </Button>
      }
    >
      <Loaded query={query}>
        {(runtimes) =>
          runtimes.map((runtime) => <RuntimeRow key={runtime.language} runtime={runtime} />)
        }
      </Loaded>
    </Panel>
  );
}
