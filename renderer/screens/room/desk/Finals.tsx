import { Button, Checkbox, Group, NativeSelect, NumberInput } from '@mantine/core';
import type { Game } from '@shared/games/game';
import type { OpenRoom } from '@shared/ipc/room';
import { limits } from '@shared/limits';
import { roomLimits } from '@shared/room/limits';
import type { FinalsRequest } from '@shared/room/overview';
import { usualFormatOf } from '@shared/tournament/formats/format';
import { findFormat, formatsFor } from '@shared/tournament/formats/registry';
import { IconTrophy } from '@tabler/icons-react';
import { useIsMutating, useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { useOpenShow } from '@renderer/parts/playing/open-show';
import { createDraft } from '@renderer/parts/setup/drafts';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Panel } from '@renderer/ui/Panel';

const useFinalsDraft = createDraft<FinalsRequest>({});
const mutationKey = ['start-finals'];

/** Freezes the room, makes the tournament and begins its show. Later it leads back to the show. */
export function FinalsButton({ room, game }: { readonly room: OpenRoom; readonly game: Game }) {
  const [request] = useFinalsDraft(game);
  const openShow = useOpenShow();
  const start = useMutation({
    meta: { failure: 'Could not start the finals' },
    mutationKey,
    mutationFn: () => call('startFinals', request),
    onSuccess: (id) => id !== null && openShow(id),
  });
  const isStarting = useIsMutating({ mutationKey }) > 0;
  const { finalsId } = room.record;
  const icon = <IconTrophy size={18} />;
  if (finalsId !== null) {
    return (
      <Button leftSection={icon} onClick={() => openShow(finalsId)}>
        Back to the show
      </Button>
    );
  }
  return (
    <GuardedButton
      variant={room.state.phase === 'open' ? 'default' : 'filled'}
      leftSection={icon}
      objection={
        isStarting
          ? 'The last trials are being played. Reopen to cancel.'
          : objectionTo(room, request)
      }
      onClick={() => start.mutate()}
    >
      {isStarting ? 'Starting…' : 'Start the finals'}
    </GuardedButton>
  );
}

/** What is known to fail, and would freeze the room for nothing. */
function objectionTo({ people, queue }: OpenRoom, { withHouseBots }: FinalsRequest): string | null {
  if (queue.some(({ stage }) => stage === 'needs-approval'))
    return 'Approve or reject the hand-ins in the queue first.';
  const hasField = withHouseBots || queue.length > 0 || people.some(({ current }) => current);
  return hasField ? null : 'Nobody has handed in a bot that works yet.';
}

export function FinalsPanel({ game }: { readonly game: Game }) {
  const [request, change] = useFinalsDraft(game);
  const format = findFormat(request.format ?? usualFormatOf(game));
  const count = (key: 'bestOf' | 'mostEntrants', min: number, max: number) => ({
    size: 'xs',
    min,
    max,
    allowDecimal: false,
    allowNegative: false,
    value: request[key] ?? '',
    onChange: (value: number | string) =>
      change({ [key]: value === '' ? undefined : Number(value) }),
  });
  return (
    <Panel title="Finals">
      <NativeSelect
        aria-label="Format"
        size="xs"
        description={format.summary}
        inputWrapperOrder={['input', 'description']}
        data={formatsFor(game).map(({ id, name }) => ({ value: id, label: name }))}
        value={format.id}
        onChange={({ target }) => change({ format: target.value })}
      />
      <Group gap="xs" grow>
        <NumberInput
          label="Top of the ladder"
          placeholder="Everyone"
          {...count('mostEntrants', 2, roomLimits.people)}
        />
        <NumberInput
          label={format.id === 'leaderboard' ? 'Runs' : 'Best of'}
          placeholder="1"
          {...count('bestOf', 1, limits.bestOf)}
        />
      </Group>
      <Checkbox
        size="xs"
        label="House bots play too"
        checked={request.withHouseBots ?? false}
        onChange={({ target }) => change({ withHouseBots: target.checked })}
      />
    </Panel>
  );
}
