import { SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import type { ClosedRoom } from '@shared/ipc/room';
import { usualAddress } from '@shared/room/reach';
import { counted } from '@shared/words';
import { IconDoorEnter } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { create } from 'zustand';
import { call } from '@renderer/api/bridge';
import { seekApproval } from '@renderer/parts/approval/ApprovalDialog';
import { ReadinessButton } from '@renderer/parts/readiness/ReadinessButton';
import { useChosenGame, useGameMaps } from '@renderer/parts/setup/chosen-game';
import { createDraft } from '@renderer/parts/setup/drafts';
import { GamePicker } from '@renderer/parts/setup/GamePicker';
import { MapChoices } from '@renderer/parts/setup/MapChoices';
import { blankTerms, termsObjection, termsOf } from '@renderer/parts/setup/terms';
import { TermsPanel } from '@renderer/parts/setup/TermsPanel';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Panel } from '@renderer/ui/Panel';
import { Screen } from '@renderer/ui/Screen';
import { Confirmation } from '../Confirmation';
import { DeadlineField } from '../DeadlineField';
import { nextTimeAt } from '../times';
import { type AddressDraft, AddressFields, addressOf, portObjection } from './AddressFields';
import { LastRoom } from './LastRoom';

const useGameDraft = createDraft({ terms: blankTerms, mapIds: [] as readonly number[] });

/** What stays as it was typed when another game is chosen. */
const useNightDraft = create(() => ({
  name: '',
  deadline: '',
  address: usualAddress as AddressDraft,
}));

export function OpeningScreen(closed: ClosedRoom) {
  const game = useChosenGame();
  const [{ terms, mapIds }, change] = useGameDraft(game);
  const { name, deadline, address } = useNightDraft();
  const maps = useGameMaps(game).data ?? [];
  const chosenMaps = maps.filter(({ id }) => mapIds.includes(id));
  const [isAsking, setIsAsking] = useState(false);
  const { last } = closed;

  const open = useMutation({
    meta: { failure: 'Could not open the room' },
    async mutationFn() {
      if (!(await seekApproval([], game))) return;
      await call('openRoom', {
        ...termsOf(game, terms),
        ...addressOf(address),
        name: name.trim() || undefined,
        mapVersionIds: chosenMaps.map(({ versionId }) => versionId),
        code: null,
        deadline: nextTimeAt(deadline, Date.now()),
      });
      useNightDraft.setState({ deadline: '' });
    },
  });

  return (
    <Screen
      title="Room"
      subtitle="People hand in bots from their own browsers."
      actions={
        <>
          <GamePicker />
          <ReadinessButton occasion={{ kind: 'room', game: game.id, host: address.host }} />
          <GuardedButton
            objection={termsObjection(game, terms) ?? portObjection(address)}
            loading={open.isPending}
            leftSection={<IconDoorEnter size={18} />}
            onClick={() => (last?.peopleCount ? setIsAsking(true) : open.mutate())}
          >
            Open the room
          </GuardedButton>
        </>
      }
    >
      <Stack>
        <LastRoom {...closed} />
        <SimpleGrid cols={2}>
          <Panel title="Network">
            <AddressFields
              address={address}
              onChange={(typed) => useNightDraft.setState({ address: typed })}
            />
            <Text size="xs" c="dimmed">
              Nothing listens until you open the room. The page is plain HTTP, so others on the
              network could read what is sent.
            </Text>
          </Panel>
          <Stack>
            <Panel title="The night">
              <SimpleGrid cols={2} spacing="sm">
                <TextInput
                  label="Name"
                  maxLength={80}
                  placeholder={`${game.name} night`}
                  value={name}
                  onChange={({ target }) => useNightDraft.setState({ name: target.value })}
                />
                <DeadlineField
                  label="Deadline"
                  description="Optional. Hand-ins stop then."
                  value={deadline}
                  onChange={(typed) => useNightDraft.setState({ deadline: typed })}
                />
              </SimpleGrid>
            </Panel>
            <TermsPanel
              game={game}
              terms={terms}
              withoutSeed
              onChange={(typed) => change({ terms: typed })}
            />
          </Stack>
        </SimpleGrid>
        {game.maps && (
          <Panel title="Maps">
            <MapChoices
              maps={maps}
              chosen={chosenMaps}
              seats={game.seats.min}
              onToggle={({ id }, isChosen) =>
                change({ mapIds: isChosen ? [...mapIds, id] : mapIds.filter((one) => one !== id) })
              }
            />
            <Text size="xs" c="dimmed">
              With none chosen, all the built-in maps are played.
            </Text>
          </Panel>
        )}
      </Stack>
      {isAsking && last && (
        <Confirmation
          title="Open a new room?"
          action="Open a new room"
          onConfirm={() => open.mutate()}
          onClose={() => setIsAsking(false)}
        >
          You will not be able to go back to {last.record.name}, which has{' '}
          {counted(last.peopleCount, 'person', 'people')}. Its bots and matches stay in the library.
        </Confirmation>
      )}
    </Screen>
  );
}
