import { Button } from '@mantine/core';
import type { EntryRecord } from '@shared/records/entries';
import { IconSwords } from '@tabler/icons-react';
import { useEntries } from '@renderer/api/queries';
import { goBack } from '@renderer/navigation/routes';
import { MatchList } from '@renderer/parts/matches/MatchList';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Screen } from '@renderer/ui/Screen';
import { useNextSteps } from './use-next-steps';

export function EntryMatchesScreen({ entryId }: { readonly entryId: number }) {
  const entry = useEntries().data?.find(({ id }) => id === entryId);
  return (
    <Screen
      title={<bdi>{entry?.name}</bdi>}
      subtitle="Every match that this bot has played, in any version."
      onBack={goBack}
    >
      <MatchList entryId={entryId} empty={entry && <NoMatches entry={entry} />} />
    </Screen>
  );
}

function NoMatches({ entry }: { readonly entry: EntryRecord }) {
  const { play } = useNextSteps(entry);
  return (
    <EmptyState
      icon={IconSwords}
      title="This bot has not played yet"
      text="A trial is not kept as a match."
    >
      <Button onClick={play}>Play a match</Button>
    </EmptyState>
  );
}
