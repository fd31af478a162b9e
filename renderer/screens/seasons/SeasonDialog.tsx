import {
  Button,
  Group,
  Modal,
  Stack,
  Switch,
  Text,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { messageOf } from '@shared/input-error';
import {
  longestSeasonName,
  newSeason,
  readBest,
  readPoints,
  readSeasonName,
  type SeasonRecord,
} from '@shared/season/season';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { call } from '@renderer/api/bridge';
import { openRoute } from '@renderer/navigation/routes';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { offerUndo } from '@renderer/ui/offer-undo';
import { NightChoices } from './NightChoices';

interface SeasonDialogProps {
  /** Null for a new one. */
  readonly season: SeasonRecord | null;
  readonly onClose: () => void;
}

const noticeId = 'season-change';

type Form = ReturnType<typeof formOf>;

function formOf(season: SeasonRecord | null) {
  const { points, best, closesShows } = season ?? newSeason;
  return {
    name: season?.name ?? '',
    points: points.join(', '),
    best: String(best ?? ''),
    closesShows,
    tournamentIds: season?.tournamentIds ?? [],
  };
}

/** Only the nights that were ticked or unticked here, as the terminal may have added others since. */
function changeFrom(start: Form, form: Form) {
  return {
    name: readSeasonName(form.name),
    points: readPoints(form.points),
    best: readBest(form.best || 'all'),
    closesShows: form.closesShows,
    add: form.tournamentIds.filter((id) => !start.tournamentIds.includes(id)),
    remove: start.tournamentIds.filter((id) => !form.tournamentIds.includes(id)),
  };
}

function objectionTo(read: () => unknown): string | null {
  try {
    read();
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

export function SeasonDialog({ season, onClose }: SeasonDialogProps) {
  const [start] = useState(() => formOf(season));
  const [form, setForm] = useState(start);
  const [isLeaving, setIsLeaving] = useState(false);
  // In a small window, the last notice would cover the dialog's buttons.
  useEffect(() => void notifications.hide(noticeId), []);
  const undoing = useMutation({
    meta: { failure: 'Could not undo the change' },
    mutationFn: (id: number) => call('changeSeason', { id, change: changeFrom(form, start) }),
    onSuccess: () => notifications.hide(noticeId),
  });
  const saving = useMutation({
    meta: { showsOwnError: true },
    async mutationFn() {
      const change = changeFrom(start, form);
      if (!season) return openRoute({ screen: 'season', id: await call('makeSeason', change) });
      if (form === start) return;
      await call('changeSeason', { id: season.id, change });
      offerUndo(noticeId, `${change.name} is changed.`, () => undoing.mutate(season.id));
    },
    onSuccess: onClose,
  });
  const objection = objectionTo(() => changeFrom(start, form));
  const save = () => objection === null && !saving.isPending && saving.mutate();
  function edit(change: Partial<Form>) {
    setForm({ ...form, ...change });
    setIsLeaving(false);
    saving.reset();
  }
  const field = (key: 'name' | 'points' | 'best'): TextInputProps => ({
    value: form[key],
    onChange: ({ target }) => edit({ [key]: target.value }),
    onKeyDown: (press) => press.key === 'Enter' && save(),
  });

  return (
    <Modal
      opened
      title={season ? 'Change the season' : 'New season'}
      size="42rem"
      closeOnClickOutside={false}
      onClose={() => (form === start ? onClose() : setIsLeaving(true))}
    >
      <Stack gap="sm">
        <TextInput
          data-autofocus
          label="Name"
          placeholder="Spring season"
          maxLength={longestSeasonName}
          error={saving.error?.message}
          {...field('name')}
        />
        <Group align="start" grow>
          <TextInput
            label="Points for places"
            description="For 1st, 2nd, and so on. Later places earn 0."
            error={objectionTo(() => readPoints(form.points))}
            {...field('points')}
          />
          <TextInput
            label="Best nights"
            description="How many of each person’s nights count."
            placeholder="All"
            inputMode="numeric"
            error={objectionTo(() => readBest(form.best || 'all'))}
            {...field('best')}
          />
        </Group>
        <NightChoices
          chosen={form.tournamentIds}
          onChange={(tournamentIds) => edit({ tournamentIds })}
        />
        <Switch
          label="End each night’s show with the season’s table"
          checked={form.closesShows}
          onChange={({ target }) => edit({ closesShows: target.checked })}
        />
        <Group justify="end" gap="sm">
          {isLeaving && (
            <Text role="alert" size="sm" c="var(--live)" mr="auto">
              Your changes are not saved yet.
            </Text>
          )}
          <Button variant="default" onClick={onClose}>
            {isLeaving ? 'Discard changes' : 'Cancel'}
          </Button>
          <GuardedButton objection={objection} onClick={save}>
            {season ? 'Save' : 'Make the season'}
          </GuardedButton>
        </Group>
      </Stack>
    </Modal>
  );
}
