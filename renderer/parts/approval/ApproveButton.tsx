import { Button, type ButtonProps } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';

interface ApproveButtonProps extends ButtonProps {
  readonly versionIds: readonly number[];
  readonly packHash?: string;
  readonly onApproved?: () => void;
}

export function ApproveButton({ versionIds, packHash, onApproved, ...props }: ApproveButtonProps) {
  const approve = useMutation({
    meta: { failure: `Could not approve the ${packHash ? 'game' : 'bots'}` },
    mutationFn: () => call('approveVersions', { versionIds: [...versionIds], packHash }),
    onSuccess: () => onApproved?.(),
  });
  return <Button flex="none" {...props} onClick={() => approve.mutate()} />;
}
