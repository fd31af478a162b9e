import { Button, Text, UnstyledButton } from '@mantine/core';
import type { GradingRecord } from '@shared/ipc/grading';
import { counted } from '@shared/words';
import { IconPlus, IconSchool } from '@tabler/icons-react';
import { call } from '@renderer/api/bridge';
import { openRoute } from '@renderer/navigation/routes';
import { ArchivableList, ArchivableRow } from '@renderer/parts/lab/ArchivableList';
import lab from '@renderer/parts/lab/Lab.module.css';
import { useChosenGame } from '@renderer/parts/setup/chosen-game';
import { GameSelect } from '@renderer/parts/setup/GamePicker';
import { OtherGames } from '@renderer/parts/setup/OtherGames';
import { formatMoment } from '@renderer/ui/dates';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { useArchive } from '@renderer/ui/use-archive';
import { useGradings } from './queries';

export function GradingsScreen() {
  return (
    <Screen
      title="Grading"
      subtitle="Marks for a class, with each submission’s source and replays."
      actions={<GameSelect />}
    >
      <GradingList />
    </Screen>
  );
}

function GradingList() {
  const game = useChosenGame();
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
        if (gradings.length === 0) {
          return (
            <EmptyState
              icon={IconSchool}
              title={`No ${game.name} class graded yet`}
              text="Every submission plays a reference bot, and then the rest of the class. The results set a band, or range of marks. You choose the mark while you read the source and watch the replays."
            >
              {begin}
              <OtherGames items={all} noun="grading" />
            </EmptyState>
          );
        }
        return (
          <ArchivableList items={gradings} begin={begin}>
            {(grading) => <GradingRow key={grading.id} grading={grading} />}
          </ArchivableList>
        );
      }}
    </Loaded>
  );
}

function GradingRow({ grading }: { readonly grading: GradingRecord }) {
  const { id, name, createdAt, groupCount, isArchived } = grading;
  const archive = useArchive(`grading ${id}`, `Archived ${name}.`, (to) =>
    call('archiveGrading', { id, isArchived: to }),
  );
  return (
    <ArchivableRow isArchived={isArchived} onArchive={archive}>
      <UnstyledButton className={lab.opener} onClick={() => openRoute({ screen: 'grading', id })}>
        <Text fw={700} truncate>
          <bdi>{name}</bdi>
        </Text>
        <Text size="xs" c="dimmed">
          {counted(groupCount, 'submission')} · {formatMoment(createdAt)}
        </Text>
      </UnstyledButton>
    </ArchivableRow>
  );
}
