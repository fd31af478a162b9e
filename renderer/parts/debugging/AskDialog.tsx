import { Group, Modal, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { itemAt } from '@shared/collections';
import { isSameReply } from '@shared/debugging/inputs';
import type { Game } from '@shared/games/game';
import type { Position, SecondOpinion } from '@shared/ipc/debugging';
import type { VersionRecord } from '@shared/records/entries';
import type { MatchRecord } from '@shared/records/matches';
import { describeVersion } from '@shared/records/version-labels';
import type { Playback } from '@shared/replay/playback';
import type { RecordedReply } from '@shared/replay/replay';
import { counted } from '@shared/words';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '@renderer/api/bridge';
import { useJob } from '@renderer/api/jobs';
import { useEntries, useMatch } from '@renderer/api/queries';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Loaded } from '@renderer/ui/Loaded';
import { seekApproval } from '../approval/ApprovalDialog';
import { VersionSelect } from '../entries/VersionSelect';
import { MatchProgress } from '../playing/MatchProgress';
import { entryChoice } from '../setup/entry-choice';
import { ReplyCard } from './ReplyCard';

const askingJob = { kind: 'second-opinion' } as const;

export interface Question {
  readonly playback: Playback;
  readonly position: Position;
  readonly recorded: RecordedReply;
}

export function AskDialog({ onClose, ...question }: Question & { readonly onClose: () => void }) {
  const { playback, position } = question;
  const query = useMatch(position.matchId);
  const moment = `${playback.game.vocabulary.turn} ${playback.turns[position.step]}`;
  return (
    <Modal opened size="xl" title={`Ask another version about ${moment}`} onClose={onClose}>
      <Loaded query={query}>
        {({ match }) => <AskForm {...question} played={itemAt(match.seats, position.seat)} />}
      </Loaded>
    </Modal>
  );
}

function AskForm({
  playback: { game },
  position,
  recorded,
  played,
}: Question & { readonly played: MatchRecord['seats'][number] }) {
  const [entryId, setEntryId] = useState(played.entryId);
  const [chosen, setChosen] = useState<VersionRecord | null>(null);
  const entries = (useEntries().data ?? []).filter(
    (entry) => entry.id === played.entryId || (entry.game === game.id && !entry.isArchived),
  );
  const entry = entries.find(({ id }) => id === entryId);
  const version = chosen?.entryId === entryId ? chosen : entry?.current;
  useJob(askingJob, { endsWithComponent: true });
  const ask = useMutation({
    meta: { failure: 'Could not run the other version' },
    mutationFn: async ({ versionId }: { versionId: number; title: string }) =>
      (await seekApproval([versionId])) ? call('askVersion', { ...position, versionId }) : null,
  });

  return (
    <Stack>
      <Group align="end" wrap="nowrap" gap="sm">
        <Select
          label="Bot"
          flex={1}
          searchable
          limit={100}
          allowDeselect={false}
          data={entries.map(entryChoice)}
          value={String(entryId)}
          onChange={(id) => setEntryId(Number(id))}
        />
        {entry && version && (
          <VersionSelect
            label="Version"
            w={270}
            entry={entry}
            number={version.number}
            playedId={played.versionId}
            onChange={setChosen}
          />
        )}
        <GuardedButton
          objection={ask.isPending ? 'Waiting for this version’s answer.' : null}
          onClick={() =>
            version &&
            ask.mutate({
              versionId: version.id,
              title: `${entry?.name}, ${describeVersion(version)}`,
            })
          }
        >
          Ask
        </GuardedButton>
      </Group>
      {ask.isPending && <MatchProgress game={game} job={askingJob} />}
      <SimpleGrid cols={2} spacing="sm">
        <ReplyCard title="In the match" reply={recorded} />
        {ask.data ? (
          <ReplyCard title={ask.variables.title} reply={ask.data.reply} against={recorded} />
        ) : (
          <Text size="sm" c="dimmed" p="sm">
            {game.protocol.kind === 'kept-alive'
              ? 'The version that you choose is given every input of the match up to here, and its last answer is shown.'
              : 'The version that you choose is given the same position, and the same memory file.'}
          </Text>
        )}
      </SimpleGrid>
      <Text component="output" size="sm" fw={600}>
        {ask.data && describeOpinion(ask.data, recorded, game)}
      </Text>
    </Stack>
  );
}

function describeOpinion(
  opinion: SecondOpinion,
  recorded: RecordedReply,
  { vocabulary }: Game,
): string {
  const { reply, turn, hasArrived, differingTurns } = opinion;
  if (!hasArrived)
    return `This version failed in ${vocabulary.turn} ${turn}, before it reached this position.`;
  const likeness = isSameReply(reply, recorded)
    ? 'This version answers the same.'
    : 'This version answers differently.';
  if (differingTurns.length === 0) return likeness;
  const earlier = counted(differingTurns.length, `earlier ${vocabulary.turn}`);
  return `${likeness} Its answer differed in ${earlier}, from ${vocabulary.turn} ${differingTurns[0]}, but it was still given the recorded inputs.`;
}
