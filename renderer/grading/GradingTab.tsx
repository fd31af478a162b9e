import { Button, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import type { GradingRecord } from '@shared/ipc/grading';
import { counted } from '@shared/words';
import { IconArchive, IconPlus, IconSchool } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '../api/bridge';
import { formatMoment } from '../components/dates';
import { EmptyState } from '../components/EmptyState';
import { IconButton } from '../components/IconButton';
import { Loaded } from '../components/Loaded';
import { offerUndo } from '../components/offer-undo';
import { openRoute } from '../navigation/routes';
import { useChosenGame } from '../setup/chosen-game';
import { useGradings } from './queries';

export function GradingTab() {
  const { game } = useChosenGame();
  const begin = (
    <Button
      leftSection={<IconPlus size={18} />}
      onClick={() => openRoute({ screen: 'new-grading' })}
    >
      Grade a class
    </Button>
  );
  return (
    <Loaded query={useGradings()}>
      {(all) => {
        const gradings = all.filter((grading) => grading.game === game.id);
        const current = gradings.filter(({ isArchived }) => !isArchived);
        if (gradings.length === 0) {
          return (
            <EmptyState
              icon={IconSchool}
              title={`No ${game.name} class graded yet`}
              text="Every submission plays a reference bot, and then the rest of the class. The results set a band, and you give the mark with the source and the replays beside you."
            >
              {begin}
            </EmptyState>
          );
        }
        return (
          <Stack gap="xs">
            <Group p={4}>{begin}</Group>
            {[...current, ...gradings.filter(({ isArchived }) => isArchived)].map((grading) => (
              <GradingRow key={grading.id} grading={grading} />
            ))}
          </Stack>
        );
      }}
    </Loaded>
  );
}

function GradingRow({ grading }: { readonly grading: GradingRecord }) {
  const { id, name, createdAt, groupCount, isArchived } = grading;
  const archive = useMutation({
    mutationFn: (to: boolean) => call('archiveGrading', { id, isArchived: to }),
    onSuccess(_, to) {
      if (to) offerUndo(`grading ${id}`, `Archived ${name}.`, () => archive.mutate(false));
    },
  });
  const facts = [counted(groupCount, 'submission'), formatMoment(createdAt)];
  return (
    <Group className="panel" wrap="nowrap" pr="md">
      <UnstyledButton flex={1} miw={0} p="md" onClick={() => openRoute({ screen: 'grading', id })}>
        <Text fw={650} c={isArchived ? 'dimmed' : undefined} truncate>
          {name}
        </Text>
        <Text size="sm" c="dimmed">
          {[...facts, ...(isArchived ? ['archived'] : [])].join(' · ')}
        </Text>
      </UnstyledButton>
      {isArchived ? (
        <Button variant="default" size="xs" onClick={() => archive.mutate(false)}>
          Restore
        </Button>
      ) : (
        <IconButton icon={IconArchive} label="Archive" onClick={() => archive.mutate(true)} />
      )}
    </Group>
  );
}
