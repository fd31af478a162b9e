import { Button, type ButtonProps } from '@mantine/core';
import { sideOf } from '@shared/records/people';
import { useEntries } from '@renderer/api/queries';
import { openRoute } from '@renderer/navigation/routes';

/** Opens the profile of whoever an entry stands for. */
export function ProfileButton({ entryId, ...look }: ButtonProps & { readonly entryId: number }) {
  const entry = useEntries().data?.find(({ id }) => id === entryId);
  const open = () => entry && openRoute({ screen: 'profile', side: sideOf(entry) });
  return (
    <Button variant="default" {...look} onClick={open}>
      Profile
    </Button>
  );
}
