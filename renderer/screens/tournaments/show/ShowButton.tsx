import { Button } from '@mantine/core';
import { IconPresentation } from '@tabler/icons-react';
import { useOpenShow } from './open-show';

export function ShowButton({ tournamentId }: { readonly tournamentId: number }) {
  const openShow = useOpenShow();
  return (
    <Button
      variant="default"
      leftSection={<IconPresentation size={18} />}
      onClick={() => openShow(tournamentId)}
    >
      Present
    </Button>
  );
}
