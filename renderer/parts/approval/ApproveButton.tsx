import { Button, type ButtonProps } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';

interface ApproveButtonProps extends ButtonProps {
  readonly versionIds: readonly number[];
  readonly onApproved?: () => void;
}

export function ApproveButton({ versionIds, onApproved, ...props }: ApproveButtonProps) {
  const approve = useMutation({
    meta: { failure: 'Could not approve the bots' },
    mutationFn: () => call('approveVersions', { versionIds: [...versionIds] }),
    onSuccess: () => onApproved?.(),
  });
  return <Button flex="none" {...props} onClick={() => approve.mutate()} />;
}
