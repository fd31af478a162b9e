import { Group, NumberInput, Radio, Select, Stack, Text } from '@mantine/core';
import { itemAt, valueFor } from '@shared/collections';
import { describeVersion } from '@shared/records/version-labels';
import type { EditRequest, Requested } from '@shared/tournament/edits/edit';
import type { FollowedTournament } from '@shared/tournament/followed-tournament';
import { capitalised, ordinal } from '@shared/words';
import { useVersions } from '@renderer/api/queries';
import { VersionBadge } from '@renderer/parts/entries/VersionBadge';
import { AddBotsMenu } from '@renderer/parts/import/AddBotsMenu';
import { ImportOutcome } from '@renderer/parts/import/ImportOutcome';
import { useActiveEntries } from '@renderer/parts/setup/chosen-game';
import { entryChoice } from '@renderer/parts/setup/entry-choice';
import { Competitor } from '@renderer/ui/Competitor';
import { formatMoment } from '@renderer/ui/dates';
import type { Intent } from './intent';

interface FieldProps<Value> {
  readonly tournament: FollowedTournament;
  readonly edit: Value;
  readonly onChange: (edit: EditRequest | null) => void;
}

interface IntentProps<Value> extends FieldProps<EditRequest | null> {
  readonly intent: Value;
  readonly onIntent: (intent: Intent) => void;
}

/** Asks for whatever an intent leaves open. */
export function EditFields({ intent, onIntent, edit, ...field }: IntentProps<Intent>) {
  if (intent.kind === 'choose-entrant')
    return <EntrantField {...field} intent={intent} onIntent={onIntent} edit={edit} />;
  if (intent.kind === 'latecomer')
    return <LatecomerField {...field} edit={edit?.kind === 'latecomer' ? edit : null} />;
  if (intent.kind === 'swap')
    return (
      <VersionField
        {...field}
        entrant={intent.entrant}
        edit={edit?.kind === 'swap' ? edit : null}
      />
    );
  if (edit?.kind === 'exit') return <ReachField {...field} edit={edit} />;
  if (edit?.kind === 'overrule') return <OverruleFields {...field} edit={edit} />;
  if (edit?.kind !== 'replay') return null;
  return <Text size="sm">The match is played again with the same bots, seats, map and seed.</Text>;
}

function EntrantField({
  intent,
  onIntent,
  ...field
}: IntentProps<Extract<Intent, { kind: 'choose-entrant' }>>) {
  const { tournament, edit, onChange } = field;
  const { change, entrant: chosen = null } = intent;
  const choices = tournament.bracket.plan.entrants.filter(
    ({ exit }) => !exit || (exit === 'withdrawn' && change === 'disqualified'),
  );
  const choose = (entrant: number) => {
    onIntent({ ...intent, entrant });
    onChange(
      change === 'swap' ? null : { kind: 'exit', entrant, exit: change, isRetroactive: false },
    );
  };
  return (
    <>
      <Select
        label="Entrant"
        searchable
        limit={100}
        placeholder="Choose an entrant"
        nothingFoundMessage="No such entrant"
        data={choices.map(entryChoice)}
        value={chosen === null ? null : String(chosen)}
        onChange={(id) => id && choose(Number(id))}
      />
      {chosen !== null && change === 'swap' && (
        <VersionField {...field} entrant={chosen} edit={edit?.kind === 'swap' ? edit : null} />
      )}
      {edit?.kind === 'exit' && <ReachField {...field} edit={edit} />}
    </>
  );
}

function LatecomerField({ tournament, edit, onChange }: FieldProps<Requested<'latecomer'> | null>) {
  const { plan } = tournament.bracket;
  const entered = new Set(plan.entrants.map(({ entryId }) => entryId));
  const others = (useActiveEntries(plan.game).data ?? []).filter(({ id }) => !entered.has(id));
  return (
    <>
      <Group align="end" wrap="nowrap">
        <Select
          flex={1}
          label="Entry"
          searchable
          limit={100}
          placeholder={
            others.length > 0
              ? 'Choose from the library'
              : 'Every entry is already in this tournament. Add a bot first.'
          }
          nothingFoundMessage="No such entry"
          data={others.toReversed().map(entryChoice)}
          value={edit && String(edit.entryId)}
          onChange={(id) => id && onChange({ kind: 'latecomer', entryId: Number(id) })}
        />
        <AddBotsMenu variant="default" />
      </Group>
      <ImportOutcome />
    </>
  );
}

function VersionField({
  tournament,
  entrant,
  edit,
  onChange,
}: FieldProps<Requested<'swap'> | null> & { readonly entrant: number }) {
  const { entryId, versionId, name } = valueFor(tournament.bracket.entrants, entrant);
  const versions = useVersions(entryId).data ?? [];
  const isRetroactive = edit?.isRetroactive ?? false;
  return (
    <>
      <Radio.Group
        label={`Versions of ${name}`}
        value={edit && String(edit.versionId)}
        onChange={(id) => onChange({ kind: 'swap', entrant, versionId: Number(id), isRetroactive })}
      >
        <Stack gap="xs" mt="xs" mah="9rem" style={{ overflow: 'auto' }}>
          {versions.map(({ id, number, label, note, createdAt, status }) => (
            <Radio
              key={id}
              value={String(id)}
              disabled={id === versionId}
              description={
                note && (
                  <Text span inherit lineClamp={2} dir="auto">
                    {note}
                  </Text>
                )
              }
              label={
                <>
                  {capitalised(describeVersion({ number, label }))},{' '}
                  {id === versionId ? 'playing now' : formatMoment(createdAt)}{' '}
                  <VersionBadge status={status} />
                </>
              }
            />
          ))}
        </Stack>
      </Radio.Group>
      <Group wrap="nowrap">
        <Text size="sm" c="dimmed" flex={1}>
          A bot added under the same name and author becomes a new version.
        </Text>
        <AddBotsMenu variant="default" />
      </Group>
      <ImportOutcome />
      {edit && <ReachField tournament={tournament} edit={edit} onChange={onChange} />}
    </>
  );
}

function ReachField({ tournament, edit, onChange }: FieldProps<Requested<'swap' | 'exit'>>) {
  return (
    <Radio.Group
      aria-label="From when"
      value={edit.isRetroactive ? 'start' : 'now'}
      onChange={(from) => onChange({ ...edit, isRetroactive: from === 'start' })}
    >
      <Group grow align="start">
        <Radio
          value="now"
          label="From now on"
          description={
            tournament.isShowUnderWay
              ? 'Ties that the room has seen to the end keep their results.'
              : 'Decided ties keep their results.'
          }
        />
        <Radio
          value="start"
          label="From the start"
          description="All of this entrant’s results stop counting."
        />
      </Group>
    </Radio.Group>
  );
}

function OverruleFields({ tournament, edit, onChange }: FieldProps<Requested<'overrule'>>) {
  const { bracket } = tournament;
  const seats = bracket.findTie(edit.tie)?.matches[edit.fixture - 1]?.fixture.seats ?? [];
  const scoreLabel = bracket.plan.game.vocabulary.score;
  const set = (seat: number, change: { rank: number } | { score: number }) =>
    onChange({
      ...edit,
      verdicts: edit.verdicts.with(seat, { ...itemAt(edit.verdicts, seat), ...change }),
    });

  return seats.slice(0, edit.verdicts.length).map((id, seat) => {
    const [entrant, { rank, score }] = [
      valueFor(bracket.entrants, id),
      itemAt(edit.verdicts, seat),
    ];
    return (
      <Group key={id} wrap="nowrap" gap="sm">
        <Competitor entry={entrant} />
        {seats.length > 1 && (
          <Select
            w={90}
            aria-label={`Place of ${entrant.name}`}
            allowDeselect={false}
            data={seats.map((_, index) => ({
              value: String(index + 1),
              label: ordinal(index + 1),
            }))}
            value={String(rank)}
            onChange={(place) => set(seat, { rank: Number(place) })}
          />
        )}
        <Text size="sm" c="dimmed">
          {scoreLabel}
        </Text>
        <NumberInput
          w={110}
          aria-label={`${scoreLabel} of ${entrant.name}`}
          hideControls
          defaultValue={score}
          onChange={(value) => set(seat, { score: Number(value) || 0 })}
        />
      </Group>
    );
  });
}
