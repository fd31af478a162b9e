import { ActionIcon, Tooltip } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';

interface IconButtonProps {
  readonly icon: Icon;
  readonly label: string;
  readonly onClick: () => void;
}

export function IconButton({ icon: Symbol, label, onClick }: IconButtonProps) {
  return (
    <Tooltip label={label} openDelay={400}>
      <ActionIcon variant="subtle" color="gray" c="dimmed" aria-label={label} onClick={onClick}>
        <Symbol size={18} />
      </ActionIcon>
    </Tooltip>
  );
}
