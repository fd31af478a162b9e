import { Button } from '@mantine/core';
import type { TournamentRecord } from '@shared/records/tournaments';
import { IconPresentation } from '@tabler/icons-react';
import { useOpenShow } from '@renderer/parts/playing/open-show';

export function ShowButton({ tournament }: { readonly tournament: TournamentRecord }) {
  const { id, isShowUnderWay } = tournament;
  const openShow = useOpenShow();
  return (
    <Button
      variant={isShowUnderWay ? 'filled' : 'default'}
      flex="none"
      leftSection={<IconPresentation size={18} />}
      onClick={() => openShow(id)}
    >
      {isShowUnderWay ? 'Back to the show' : 'Present'}
    </Button>
  );
}
