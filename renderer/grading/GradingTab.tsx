import { Button, Text, UnstyledButton } from '@mantine/core';
import type { GradingRecord } from '@shared/ipc/grading';
import { counted } from '@shared/words';
import { IconPlus, IconSchool } from '@tabler/icons-react';
import { call } from '../api/bridge';
import { formatMoment } from '../components/dates';
import { EmptyState } from '../components/EmptyState';
import { Loaded } from '../components/Loaded';
import { useArchive } from '../components/use-archive';
import { ArchivableList, ArchivableRow } from '../lab/ArchivableList';
import lab from '../lab/Lab.module.css';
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
