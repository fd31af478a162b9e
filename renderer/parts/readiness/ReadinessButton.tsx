import { Button, Modal } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Occasion, Remedy } from '@shared/records/readiness';
import { IconListCheck } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { showSection } from '@renderer/navigation/routes';
import { seekPackApproval } from '../approval/ApprovalDialog';
import { chooseGame } from '../setup/chosen-game';
import { ReadinessReport } from './ReadinessReport';

const title = 'Ready for the night?';

interface ReadinessButtonProps {
  readonly occasion: Occasion;
  /** For a place that is short of room. */
  readonly label?: string;
}

export function ReadinessButton({ occasion, label = title }: ReadinessButtonProps) {
  const [isOpen, { open, close }] = useDisclosure();
  const approve = useMutation({
    meta: { failure: 'Could not show the game’s code' },
    mutationFn: seekPackApproval,
    onSettled: open,
  });
  function follow(remedy: Remedy) {
    close();
    if (remedy.kind === 'approve-pack') return approve.mutate(remedy.hash);
    if (remedy.kind === 'entries') chooseGame(remedy.game);
    showSection(remedy.kind);
  }
  return (
    <>
      <Button
        variant="default"
        flex="none"
        leftSection={<IconListCheck size={18} />}

        onClick={open}
      >
        {label}
      </Button>
      {isOpen && (
        <Modal opened size="56rem" title={title} onClose={close}>
          <ReadinessReport occasion={occasion} onRemedy={follow} />
        </Modal>
      )}
    </>
  );
}
