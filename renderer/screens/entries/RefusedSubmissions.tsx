import { Button, CloseButton, Group, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { Game } from '@shared/games/game';
import type { ListedRefusal } from '@shared/records/refusals';
import { counted } from '@shared/words';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { formatMoment } from '@renderer/ui/dates';
import { offerUndo } from '@renderer/ui/offer-undo';

const notice = 'dismissed refusals';

/** Somebody has to be told about each of these, so they outlast the import and the window. */
export function RefusedSubmissions({ game: { id: game } }: { readonly game: Game }) {
  const { data: refusals = [] } = useQuery({
    queryKey: ['entries', 'refusals', game],
    queryFn: () => call('listRefusals', { game }),
  });
  const relist = useMutation({
    meta: { failure: 'Could not list the submissions again' },
    mutationFn: (input: { game: string; refusals: ListedRefusal[] }) =>
      call('relistRefusals', input),
    onSuccess: () => notifications.hide(notice),
  });
  const dismiss = useMutation({
    meta: { failure: 'Could not dismiss the submissions' },
    mutationFn: (some: ListedRefusal[]) =>
      call('dismissRefusals', { game, ids: some.map(({ id }) => id) }),
    onSuccess(_, some) {
      notifications.hide(notice);
      offerUndo(notice, `Dismissed ${counted(some.length, 'refused submission')}.`, () =>
        relist.mutate({ game, refusals: some }),
      );
    },
  });
  if (refusals.length === 0) return null;

  return (
    <Stack
      component="section"
      className="panel"
      aria-label="Refused submissions"
      flex="none"
      gap={4}
      p="sm"
    >
      <Group gap="xs" wrap="nowrap">
        <IconAlertTriangle size={18} color="var(--live)" />
        <Text size="sm" fw={700}>
          {counted(refusals.length, 'refused submission')}
        </Text>
        <Text size="xs" c="dimmed" flex={1}>
          Each stays here until it is handed in again, or you dismiss it.
        </Text>
        <Button variant="default" size="compact-xs" onClick={() => dismiss.mutate(refusals)}>
          Dismiss all
        </Button>
      </Group>
      <Stack component="ul" gap={6} m={0} p={0} mah="20vh" style={{ overflowY: 'auto' }}>
        {refusals.map((refusal) => (
          <RefusalRow key={refusal.id} {...refusal} onDismiss={() => dismiss.mutate([refusal])} />
        ))}
      </Stack>
    </Stack>
  );
}

function RefusalRow(props: ListedRefusal & { readonly onDismiss: () => void }) {
  const { name, author, origin, problem, refusedAt, onDismiss } = props;
  const title = author === '' || author === name ? name : `${name}, by ${author}`;
  return (
    <Group component="li" gap="xs" wrap="nowrap" align="start" p={2}>
      <Stack gap={0} flex={1} style={{ overflowWrap: 'anywhere', userSelect: 'text' }}>
        <Text size="sm">
          <b>
            <bdi>{title}</bdi>:
          </b>{' '}
          {problem}
        </Text>
        <Text size="xs" c="dimmed">
          {formatMoment(refusedAt)} · {origin}
        </Text>
      </Stack>
      <CloseButton size="sm" aria-label={`Dismiss ${title}`} onClick={onDismiss} />
    </Group>
  );
}
