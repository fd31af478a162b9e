import type { MatchFilter } from '@shared/ipc/matches';
import { IconSwords } from '@tabler/icons-react';
import { goBack } from '@renderer/navigation/routes';
import { MatchList } from '@renderer/parts/matches/MatchList';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Screen } from '@renderer/ui/Screen';

interface FoundMatchesScreenProps {
  readonly title: string;
  readonly subtitle: string;
  readonly filter: MatchFilter;
}

/** The matches behind one figure of a profile. */
export function FoundMatchesScreen({ title, subtitle, filter }: FoundMatchesScreenProps) {
  return (
    <Screen title={<bdi>{title}</bdi>} subtitle={subtitle} onBack={goBack}>
      <MatchList
        {...filter}
        empty={
          <EmptyState
            icon={IconSwords}
            title="No matches"
            text="A tournament’s results have changed since this figure was counted."
          />
        }
      />
    </Screen>
  );
}
