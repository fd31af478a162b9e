import { Button, Loader, Select, SimpleGrid } from '@mantine/core';
import { itemAt, range } from '@shared/collections';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { createDraft } from '@renderer/parts/setup/drafts';
import { nameChoices } from '@renderer/parts/setup/entry-choice';
import { seatsOf } from '@renderer/parts/setup/seats-of';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Panel } from '@renderer/ui/Panel';
import { SeatBadge } from '@renderer/viewer/boards/SeatBadge';
import type { Subject } from './subject';
import { useTestPlay } from './use-map-jobs';

const useLineUp = createDraft<{ readonly entryIds: readonly number[] | null }>({ entryIds: null });

export function TestPlayPanel({ game, map, starts, objection, entries, regulars }: Subject) {
  const [{ entryIds }, change] = useLineUp(game);
  const { isPending, start, cancel } = useTestPlay();
  const chosen = seatsOf(game, entryIds, entryIds ? entries : regulars);
  const lineUp = range(game.seats.max).map((seat) => itemAt(chosen, seat % chosen.length));
  const seated = lineUp.slice(0, starts);
  const ids = lineUp.map(({ id }) => id);
  const versionIds = seated.map(({ current }) => current.id);
  return (
    <Panel title="Test the map">
      <SimpleGrid cols={2} spacing={6}>
        {seated.map(({ id }, seat) => (
          <Select
            key={seat}
            aria-label={`Bot on start ${seat + 1}`}
            size="xs"
            searchable
            allowDeselect={false}
            limit={100}
            nothingFoundMessage="No such bot"
            comboboxProps={{ width: 220 }}
            leftSection={<SeatBadge seat={seat} size={18} />}
            data={nameChoices(entries)}
            value={String(id)}
            onChange={(value) =>
              value !== null && change({ entryIds: ids.with(seat, Number(value)) })
            }
          />
        ))}
      </SimpleGrid>
      {isPending ? (
        <Button variant="default" leftSection={<Loader size={14} />} onClick={cancel}>
          Cancel the test play
        </Button>
      ) : (
        <GuardedButton
          variant="default"
          objection={objection}
          leftSection={<IconPlayerPlayFilled size={16} />}
          onClick={() => start({ game: game.id, map, versionIds, seed: null })}
        >
          Test play
        </GuardedButton>
      )}
    </Panel>
  );
}
