import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { RuntimeRecord } from '@shared/records/runtimes';
import { IconPlus, IconRefresh } from '@tabler/icons-react';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useRuntimes } from '@renderer/api/queries';
import { UnsandboxedNotice } from '@renderer/parts/approval/UnsandboxedNotice';
import { Loaded } from '@renderer/ui/Loaded';
import { Panel } from '@renderer/ui/Panel';
import { LanguageDialog } from './LanguageDialog';
import { RuntimeRow } from './RuntimeRow';

export function RuntimesPanel() {
  const query = useRuntimes();
  const { data: added = [] } = useQuery({
    queryKey: ['languages', 'added'],
    queryFn: () => call('listAddedLanguages'),
  });
  const addedAs = ({ language }: RuntimeRecord) => added.find(({ id }) => id === language);
  const [isAdding, adding] = useDisclosure();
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
        <>
          <Button
            variant="default"
            size="xs"
            leftSection={<IconRefresh size={15} />}
            loading={search.isPending}
            onClick={() => search.mutate()}
          >
            Search again
          </Button>
          <Button size="xs" leftSection={<IconPlus size={15} />} onClick={adding.open}>
            Add a language
          </Button>
        </>
      }
    >
      <UnsandboxedNotice languages={query.data?.map(({ language }) => language) ?? []} />
      <Loaded query={query}>
        {(runtimes) =>
          // The organiser's own come first, so that a new one appears beside the button.
          runtimes
            .toSorted((one, other) => Number(!addedAs(one)) - Number(!addedAs(other)))
            .map((runtime) => (
              <RuntimeRow key={runtime.language} runtime={runtime} added={addedAs(runtime)} />
            ))
        }
      </Loaded>
      {isAdding && <LanguageDialog language={null} onClose={adding.close} />}
    </Panel>
  );
}
