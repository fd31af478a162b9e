import { useEntries } from '../api/queries';
import { Screen } from '../components/Screen';
import { MatchList } from '../matches/MatchList';
import { goBack } from '../navigation/routes';

export function LadderMatchesScreen({ entryId }: { readonly entryId: number }) {
  const entry = useEntries().data?.find(({ id }) => id === entryId);
  return (
    <Screen
      title={<bdi>{entry?.name}</bdi>}
      subtitle="Every match that it has played, in any version"
      onBack={goBack}
    >
      <MatchList entryId={entryId} />
    </Screen>
  );
}
